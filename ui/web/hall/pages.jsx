// A hall's pages, by their addresses.

import { EditorPage } from "../editor/editor.jsx";
import { DirectorPage } from "../pages/director.jsx";
import { Wall } from "../pages/wall.jsx";
import { address } from "../state/address.js";
import { role } from "../state/api.js";
import { say } from "../state/words.js";
import { RelaysPage } from "./ogs.jsx";
import { OneTable } from "./one_table.jsx";
import { RoundPage } from "./round.jsx";
import { hall, noTableYet } from "./status.js";

/** @import { VNode } from "preact" */

/**
 * A hook for the header's links.
 * @returns {Record<string, string>}
 */
export function useHallSections() {
  const [{ has_director: hasDirector, has_ogs: hasOgs }, isDirector] = [hall.use(), role.use() === "director"];
  return {
    "/": say("Tables"),
    "/games": say("Games"),
    ...(isDirector && { "/round": say("Round") }),
    ...(isDirector && hasOgs && { "/relays": "OGS" }),
    ...(hasDirector && { "/director": say("Director") }),
  };
}

/**
 * A hook for the table that has been opened, if any.
 * @returns {string}
 */
export function useOpenTable() {
  const { pathname, searchParams } = address.use();
  return (pathname === "/" && searchParams.get("table")) || "";
}

/**
 * @param {{section: string, id?: string}} props
 * @returns {VNode}
 */
function Section({ section, id }) {
  const [status, whose, open] = [hall.use(), role.use(), useOpenTable()];
  const isForDirector = Boolean(id) || ["round", "relays", "director"].includes(section);
  if (isForDirector && whose === "director") {
    if (id) return <EditorPage key={id} id={id} />;
    if (section === "round") return <RoundPage />;
    if (section === "relays") return <RelaysPage />;
  }
  if (isForDirector && status.has_director) return <DirectorPage />;
  if (open) return <OneTable name={open} />;
  return <Wall whenEmpty={noTableYet(status.delay)} above={status.broker_failure} />;
}

/**
 * All but the library and its games, which are as at a table.
 * @param {{section: string, id?: string}} props
 * @returns {VNode}
 */
export function HallPage(props) {
  const { broker, broker_failure: failure } = hall.use();
  return (
    <>
      {failure && (
        <p class="warning" role="alert">
          {say(
            "The hall cannot reach its broker at {} ({}). The tables go on recording.",
            broker,
            failure.replace(/\.$/, ""),
          )}
        </p>
      )}
      <Section {...props} />
    </>
  );
}
