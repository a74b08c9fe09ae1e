import { areasIn, colourName, COLOURS, label, resultInWords } from "../go.js";
import { listed, numeral, say } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Count, Frame } from "../types.js" */

/**
 * "12 + 9 + 1", as the territories are marked on the board. Nothing for a single one.
 * @param {string[]} territory
 * @returns {string}
 */
function sumOf(territory) {
  const sizes = areasIn(territory).map((area) => area.length);
  return sizes.length > 1 ? sizes.sort((a, b) => b - a).join(" + ") : "";
}

/**
 * @param {string} item
 * @returns {string}
 */
function itemInWords(item) {
  return (
    {
      territory: say("territory"),
      stones: say("stones"),
      prisoners: say("prisoners"),
      "dead stones": say("dead stones"),
      handicap: say("handicap"),
      komi: say("komi"),
      tie: say("tie"),
      total: say("total"),
    }[item] ?? item
  );
}

/**
 * The count, item by item, and the empty points that look like territory and are not.
 * @param {{count: Count, frame: Frame}} props
 * @returns {VNode}
 */
export function CountTable({ count, frame }) {
  const [falseEyes, seki] = [count.false_eyes, count.seki].map((points) =>
    listed(points.map((point) => label(point, frame))),
  );
  return (
    <div class="card">
      <table class="count">
        <thead>
          <tr>
            <th scope="col">{say("The count")}</th>
            {COLOURS.map((colour) => (
              <th scope="col">{colourName(colour)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...count.items, { item: "total", ...count.total }].map((row) => (
            <tr>
              <th scope="row" class="sentence">
                {itemInWords(row.item)}
              </th>
              {COLOURS.map((colour) => (
                <td>
                  {numeral(row[colour])}
                  {row.item === "territory" && <small>{sumOf(count.territory[colour])}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="progress">{resultInWords(count.result)}</p>
      {falseEyes && <p class="quiet">{say("False eyes do not count: {}", falseEyes)}</p>}
      {seki && <p class="quiet">{say("Eyes in seki do not count: {}", seki)}</p>}
    </div>
  );
}
