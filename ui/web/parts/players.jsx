import { useEffect, useState } from "preact/hooks";

import { colourName, COLOURS, playerName } from "../go.js";
import { mainFeed } from "../state/feed.js";
import { sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Clock, Colour, PerColour, Terms, TimeLeft } from "../types.js" */

/**
 * A side of the clock, some time after the server read it.
 * @param {Clock} clock
 * @param {Colour} colour
 * @param {number} elapsed Seconds.
 * @returns {TimeLeft}
 */
export function timeLeft(clock, colour, elapsed) {
  let { seconds, count } = clock[colour];
  if (clock.running === colour && seconds > 0) {
    seconds -= elapsed;
    if (seconds <= 0 && count === 0 && clock.count > 0) [seconds, count] = [seconds + clock.period, clock.count];
    for (; seconds <= 0 && count > 1 && clock.kind === "byo-yomi"; count--) seconds += clock.period;
  }
  return seconds > 0 ? { seconds, count } : { seconds: 0, count: 0 };
}

/**
 * @param {number} seconds
 * @returns {string}
 */
function digits(seconds) {
  return new Date(1000 * Math.ceil(seconds))
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
}

/**
 * What is left of the overtime, or else what is still to come.
 * @param {Clock} clock
 * @param {TimeLeft} left
 * @returns {string}
 */
function overtime({ kind, period, count }, left) {
  const length = period % 60 === 0 ? `${period / 60}m` : `${period}s`;
  if (left.seconds === 0 || kind === "absolute") return "";
  if (kind === "byo-yomi") return left.count > 0 ? `×${left.count}` : `+${count}×${length}`;
  if (kind === "canadian") return left.count > 0 ? `/${left.count}` : `+${count}/${length}`;
  return `+${length}`;
}

/**
 * @param {{clock: Clock, colour: Colour, readAt: number}} props
 * @returns {VNode}
 */
export function ClockFace({ clock, colour, readAt }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = clock.running === colour ? setInterval(() => setTick(performance.now()), 200) : 0;
    return () => clearInterval(timer);
  }, [clock.running]);
  const left = timeLeft(clock, colour, Math.max(0, mainFeed.knownUntil() - readAt) / 1000);
  return (
    <span class={left.seconds > 0 ? "time" : "time fallen"} role="timer">
      {digits(left.seconds)} <small>{overtime(clock, left)}</small>
    </span>
  );
}

/**
 * @param {{colour: Colour}} props
 * @returns {VNode}
 */
export function Chip({ colour }) {
  return <span class={`chip ${colour}`} role="img" aria-label={colourName(colour)} />;
}

/**
 * The two players, with their prisoners and clocks.
 * @param {{game: Terms & {prisoners: PerColour<number>, clock?: Clock, readAt?: number}, turn?: Colour}} props
 * @returns {VNode}
 */
export function Players({ game, turn }) {
  const { clock, readAt = 0 } = game;
  const ranks = { B: game.black_rank, W: game.white_rank };
  return (
    <div class="players">
      {COLOURS.map((colour) => (
        <div class={colour === turn ? "player to-play" : "player"}>
          <Chip colour={colour} />
          <bdi class="name">{playerName(game, colour)}</bdi>
          <span class="facts">
            {[ranks[colour], sayCounted("{} prisoner", "{} prisoners", Math.max(0, game.prisoners[colour]))]
              .filter(Boolean)
              .join(" · ")}
          </span>
          {clock && <ClockFace {...{ clock, colour, readAt }} />}
        </div>
      ))}
    </div>
  );
}
