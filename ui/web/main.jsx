// The frame around every page, which is chosen by its address.

import { render } from "preact";
import { useEffect } from "preact/hooks";

import { EditorPage } from "./editor/editor.jsx";
import { Display, OwnCamera } from "./filming/display.jsx";
import { filming, resumeFilming } from "./filming/filming.js";
import { Invitation, SecureFirst } from "./filming/invitation.jsx";
import { HallPage, useHallSections, useOpenTable } from "./hall/pages.jsx";
import { followHall, IS_HALL } from "./hall/status.js";
import { resumeImport } from "./importing/imports.js";
import { acceptDrops, ImportPage } from "./importing/page.jsx";
import { LessonsPage } from "./lessons/page.jsx";
import { CameraPage } from "./pages/camera.jsx";
import { DirectorPage } from "./pages/director.jsx";
import { GamePage } from "./pages/game.jsx";
import { LibraryPage } from "./pages/library.jsx";
import { LivePage } from "./pages/live.jsx";
import { SetUpPage } from "./pages/set_up.jsx";
import { TablesPage } from "./pages/tables.jsx";
import { UpkeepPage } from "./pages/upkeep.jsx";
import { LanguageChooser } from "./parts/language.jsx";
import { Explanation, Notices, Waiting } from "./parts/notices.jsx";
import { takeKey } from "./state/access.js";
import { address, at, base, IS_HOST, tableName } from "./state/address.js";
import { key, role, useMayMend } from "./state/api.js";
import { downloadWithKey } from "./state/download.js";
import { connection, mainFeed } from "./state/feed.js";
import { forms } from "./state/forms.js";
import { useJson } from "./state/loading.js";
import { followTable, livePath, table } from "./state/table.js";
import { followTables } from "./state/tables.js";
import { loadWords, say } from "./state/words.js";
import { VoicePage } from "./voice/page.jsx";

/** @import { VNode } from "preact" */

/**
 * A hook for the header's links.
 * @returns {Record<string, string>} Each one's text, by its address.
 */
function useSections() {
  const [now, { isOn }] = [table.use(), filming.use()];
  const all = { "/": say("Tables") };
  const director = now?.role && { [at("/director")]: say("Director") };
  const maySetUp = !now?.role || now.role === "director";
  if (IS_HOST) return { ...all, "/games": say("Games"), ...director };
  return {
    ...((now?.other_tables || (base && !isOn)) && all),
    [at(livePath())]: say("Live"),
    [at("/games")]: say("Games"),
    ...(maySetUp && { [at("/control")]: say("Set up") }),
    ...((maySetUp || isOn) && { [at("/camera")]: say("Camera") }),
    ...director,
  };
}

/** @returns {VNode} */
function NeedsKey() {
  return (
    <Explanation title={say("This needs the table's key")}>
      {document.documentElement.dataset.role === "host" ? (
        <p>
          {say(
            "Scan the code that Kiroku printed when it started, or the one under “Add a phone” on a page that has the key.",
          )}
        </p>
      ) : (
        <p>{say("On the table, press Menu, choose Phone control, and scan the code.")}</p>
      )}
    </Explanation>
  );
}

/**
 * One of the pages that show the table.
 * @param {{section: string}} props
 * @returns {VNode}
 */
function TablePage({ section }) {
  const [now, { isOn, problem }, { isMissing }] = [table.use(), filming.use(), connection.use()];
  const isLive = section === "" || section === "live";
  const isApart = ["control", "lessons", "voice"].includes(section);
  if (isOn && (!now || (!isLive && !isApart))) return <OwnCamera table={now} />;
  if (!isOn && (section === "film" || (problem && !isApart))) return <Invitation />;
  if (IS_HOST || (section === "" && now?.other_tables)) return <TablesPage />;
  if (isMissing && !isOn) {
    return (
      <Explanation title={say("There is no table called {}", tableName)}>
        <a class="button" href="/">
          {say("See all tables")}
        </a>
      </Explanation>
    );
  }
  if (!now) return <Waiting />;
  if (isLive) return isOn ? <Display table={now} /> : <LivePage table={now} />;
  if (section === "voice") return <VoicePage table={now} />;
  if (section === "lessons") return <LessonsPage />;
  return section === "camera" ? <CameraPage table={now} /> : <SetUpPage table={now} />;
}

/**
 * @param {{section: string, id?: string, isEditing: boolean}} props
 * @returns {VNode}
 */
function Page({ section, id, isEditing }) {
  const canControl = Boolean(key.use());
  const [whose, isTournament, { isOn, problem }] = [role.use(), Boolean(table.use()?.role), filming.use()];
  const isForDirector =
    isEditing || ["control", "import", "lessons", "upkeep"].includes(section) || (section === "camera" && !isOn);
  const isForAnyone = section === "voice" || (!problem && (section === "" || section === "live"));
  if (section === "games" && !id) return <LibraryPage />;
  if (section === "games" && id && !isEditing) return <GamePage key={id} id={id} />;
  if (IS_HALL) return <HallPage section={section} id={id} />;
  if (isTournament && (section === "director" || (isForDirector && whose !== "director"))) return <DirectorPage />;
  if (section === "film" && !isSecureContext) return <SecureFirst />;
  if (!isForAnyone && !canControl) return <NeedsKey />;
  if (id) return <EditorPage key={id} id={id} />;
  if (section === "upkeep") return <UpkeepPage />;
  return section === "import" ? <ImportPage /> : <TablePage section={section} />;
}

/** @returns {VNode} */
function App() {
  const [, section = "", id, mode] = address.use().pathname.slice(base.length).split("/");
  const sections = (IS_HALL ? useHallSections : useSections)();
  const [mayMend, openTable] = [useMayMend(), useOpenTable()];
  const { value, error } = useJson("/forms.json");
  if (value) forms.value = value;
  const unlisted = { lessons: say("Lessons"), voice: say("Voice and large type"), upkeep: say("Backup and check-up") };
  const page = /** @type {Record<string, string>} */ (unlisted)[section] ?? sections[at(`/${section}`)];
  const title = id ? say("Game {}", id) : [page, tableName].filter(Boolean).join(" · ");
  useEffect(() => void (document.title = title ? `${title} · Kiroku` : "Kiroku"), [title]);
  const isEditing = mode === "edit";
  return (
    <>
      <header hidden={(isEditing && mayMend) || (IS_HALL && Boolean(openTable))}>
        <a class="brand" href={at("/")} aria-label={tableName || "Kiroku"}>
          <img src="/icon.svg" alt="" width="26" height="26" />
          <span>{tableName || "Kiroku"}</span>
        </a>
        <nav aria-label={say("Pages")}>
          {Object.entries(sections).map(([path, text]) => (
            <a href={path} aria-current={path === at(`/${section}`) ? "page" : undefined}>
              {text}
            </a>
          ))}
        </nav>
      </header>
      <main>{value ? <Page {...{ section, id, isEditing }} /> : <Waiting error={error} />}</main>
      <LanguageChooser />
      <Notices />
    </>
  );
}

/** @returns {void} */
function start() {
  if (IS_HALL) {
    takeKey();
    followHall();
    followTables(mainFeed, "/api/live");
  } else {
    takeKey().then(() => key.value && (resumeFilming(), resumeImport()));
    acceptDrops();
    followTable();
  }
  addEventListener("hashchange", takeKey);
  downloadWithKey();
  render(<App />, /** @type {Element} */ (document.getElementById("page")));
}

loadWords().then(start);
