import { areasIn, COLOUR_NAMES, COLOURS, label, resultInWords } from "../go.js";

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
 * The count, item by item, and the empty points that look like territory and are not.
 * @param {{count: Count, frame: Frame}} props
 * @returns {VNode}
 */
export function CountTable({ count, frame }) {
  const uncounted = Object.entries({ "False eyes": count.false_eyes, "Eyes in seki": count.seki });
  return (
    <div class="card">
      <table class="count">
        <thead>
          <tr>
            <th scope="col">The count</th>
            {COLOURS.map((colour) => (
              <th scope="col">{COLOUR_NAMES[colour]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...count.items, { item: "total", ...count.total }].map((row) => (
            <tr>
              <th scope="row" class="sentence">
                {row.item}
              </th>
              {COLOURS.map((colour) => (
                <td>
                  {row[colour]}
                  {row.item === "territory" && <small>{sumOf(count.territory[colour])}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="progress">{resultInWords(count.result)}</p>
      {uncounted.map(
        ([kind, points]) =>
          points.length > 0 && (
            <p class="quiet">
              {kind} do not count: {points.map((point) => label(point, frame)).join(", ")}
            </p>
          ),
      )}
    </div>
  );
}
