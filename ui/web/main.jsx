// The frame around every page, which is chosen by its address.

import { render } from "preact";
import { useEffect } from "preact/hooks";

import { EditorPage } from "./editor/editor.jsx";
import { CameraPage } from "./pages/camera.jsx";
import { GamePage } from "./pages/game.jsx";
import { LibraryPage } from "./pages/library.jsx";
import { LivePage } from "./pages/live.jsx";
import { SetUpPage } from "./pages/set_up.jsx";
import { followTables, Wall } from "./pages/wall.jsx";
import { Explanation, Notices, Waiting } from "./parts/notices.jsx";
import { takeKey } from "./state/access.js";
import { address } from "./state/address.js";
import { key } from "./state/api.js";
import { mainFeed } from "./state/feed.js";
import { forms } from "./state/forms.js";
import { useJson } from "./state/loading.js";
import { followTable, table } from "./state/table.js";

/** @import { VNode } from "preact" */

const IS_HALL = document.documentElement.dataset.role === "hall";

/** @type {Record<string, string>} */
const SECTIONS = IS_HALL
  ? { "": "Tables", games: "Games" }
  : { "": "Live", games: "Games", control: "Set up", camera: "Camera" };

/**
 * @param {{section: string, id?: string, isEditing: boolean}} props
 * @returns {VNode}
 */
function Page({ section, id, isEditing }) {
  const [now, canControl] = [table.use(), Boolean(key.use())];
  if (section === "games" && !id) return <LibraryPage />;
  if (section === "games" && id && (!isEditing || IS_HALL)) return <GamePage key={id} id={id} />;
  if (IS_HALL) return <Wall whenEmpty="No table has reported yet." />;
  if (section !== "" && !canControl) {
    return (
      <Explanation title="This needs the table's key">
        <p>On the table, press Menu, choose Phone control, and scan the code.</p>
      </Explanation>
    );
  }
  if (id) return <EditorPage key={id} id={id} />;
  if (!now) return <Waiting />;
  if (section === "") return <LivePage table={now} />;
  return section === "camera" ? <CameraPage table={now} /> : <SetUpPage table={now} />;
}

/** @returns {VNode} */
function App() {
  const [, section, id, mode] = address.use().pathname.split("/");
  const { value, error } = useJson("/forms.json");
  if (value) forms.value = value;
  const title = id ? `Game ${id}` : SECTIONS[section];
  useEffect(() => void (document.title = title ? `${title} · Kiroku` : "Kiroku"), [title]);
  const isEditing = mode === "edit";
  return (
    <>
      <header hidden={isEditing && Boolean(key.use())}>
        <a class="brand" href="/" aria-label="Kiroku">
          <img src="/icon.svg" alt="" width="26" height="26" />
          <span>Kiroku</span>
        </a>
        <nav aria-label="Pages">
          {Object.entries(SECTIONS).map(([name, text]) => (
            <a href={`/${name}`} aria-current={name === section ? "page" : undefined}>
              {text}
            </a>
          ))}
        </nav>
      </header>
      <main>{value ? <Page {...{ section, id, isEditing }} /> : <Waiting error={error} />}</main>
      <Notices />
    </>
  );
}

if (IS_HALL) {
  followTables(mainFeed, "/api/live");
} else {
  takeKey();
  addEventListener("hashchange", takeKey);
  followTable();
}
render(<App />, /** @type {Element} */ (document.getElementById("page")));
