import { useState } from "preact/hooks";

import { colourName, COLOURS, other, SEATS, swapped } from "../go.js";
import { useJson } from "../state/loading.js";
import { say } from "../state/words.js";
import { Button } from "./button.jsx";
import { Entry } from "./form.jsx";
import { Chip } from "./players.jsx";

/** @import { VNode } from "preact" */
/** @import { Colour, Field } from "../types.js" */

const MOST_OFFERED = 6;

/**
 * @param {Field} field
 * @returns {boolean}
 */
export function isOfAPlayer(field) {
  return Object.values(SEATS).some((seat) => field.name === seat.name || field.name === seat.rank);
}

/**
 * The same without the name and rank of the colour that a program plays.
 * @template {object} T
 * @param {T} terms
 * @param {Colour | ""} program
 * @returns {T}
 */
export function withoutSeat(terms, program) {
  const dropped = program ? Object.values(SEATS[program]) : [];
  return /** @type {T} */ (Object.fromEntries(Object.entries(terms).filter(([name]) => !dropped.includes(name))));
}

/**
 * The players' names and ranks. Those of earlier games are offered for the name being typed, or the first empty one.
 * @param {{fields: Field[], program?: Colour | ""} & import("./form.jsx").Binding} props The colour that a `program`
 *   plays has neither.
 * @returns {VNode}
 */
export function Names({ fields, program, ...binding }) {
  const { values, onType } = binding;
  const [typing, setTyping] = useState(/** @type {{side: Colour, part: string} | undefined} */ (undefined));
  const people = COLOURS.filter((colour) => colour !== program);
  const side = people.find((colour) => colour === typing?.side) ?? people.find((colour) => !values[SEATS[colour].name]);
  /** @type {{name: string, rank: string}[]} */
  const known = useJson(side ? `/api/players?player=${encodeURIComponent(typing?.part ?? "")}` : "").value ?? [];
  const offers = known.filter(({ name }) => side && name !== values[SEATS[other(side)].name]).slice(0, MOST_OFFERED);

  /** @type {(name: string) => Field} */
  const field = (name) => fields.find((each) => each.name === name) ?? { name, label: name };
  /** @type {(colour: Colour, player: {name: string, rank: string}) => void} */
  const seat = (colour, { name, rank }) => {
    onType({ [SEATS[colour].name]: name, [SEATS[colour].rank]: rank });
    setTyping(undefined);
  };
  return (
    <>
      {people.map((colour) => (
        <div class="seat">
          <Chip colour={colour} />
          <div
            onFocusIn={() => setTyping({ side: colour, part: "" })}
            onInput={(event) =>
              event.target instanceof HTMLInputElement && setTyping({ side: colour, part: event.target.value })
            }
          >
            <Entry field={field(SEATS[colour].name)} {...binding} />
          </div>
          <Entry field={field(SEATS[colour].rank)} {...binding} />
        </div>
      ))}
      {program && <p class="quiet">{say("The program plays {}.", colourName(program))}</p>}
      {side && offers.length > 0 && (
        <div class="offers" role="group" aria-label={say("Earlier players, for {}", colourName(side))}>
          <span class="quiet">{say("Who plays {}?", colourName(side))}</span>
          {offers.map((player) => (
            <Button
              key={player.name}
              label={`${player.name} ${player.rank}`.trim()}
              onPress={() => seat(side, player)}
            />
          ))}
        </div>
      )}
      {!program && (values.black || values.white) && (
        <Button label={say("Swap colours")} onPress={() => onType(swapped(values))} />
      )}
    </>
  );
}
