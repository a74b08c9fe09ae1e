// The first lessons, and the way to others.

import { Button } from "../parts/button.jsx";
import { Waiting } from "../parts/notices.jsx";
import { at } from "../state/address.js";
import { useJson } from "../state/loading.js";
import { say } from "../state/words.js";
import { startLesson } from "./start.js";

/** @returns {import("preact").VNode} */
export function LessonsPage() {
  /** @type {import("../state/loading.js").Loaded<{id: string, title: string, task: string, size?: number}[]>} */
  const { value: lessons, error } = useJson("/api/lessons");
  if (!lessons) return <Waiting error={error} />;
  return (
    <div class="column">
      <h1>{say("Lessons")}</h1>
      <p>{say("Kiroku shows where the stones go, and follows what you play on the real board.")}</p>
      <ol class="lessons">
        {lessons.map(({ id, title, task, size }) => (
          <li key={id} class="card" aria-label={title}>
            <h2>{title}</h2>
            <p class="quiet">
              {task} {size && <b>{say("It needs a {0}×{0} board.", size)}</b>}
            </p>
            <Button label={say("Start")} onPress={() => startLesson({ command: "start-lesson", lesson: id })} />
          </li>
        ))}
      </ol>
      <section class="card">
        <h2>{say("Games and problems")}</h2>
        <p>
          {say(
            "Open any game under Games, and choose “On the real board” to replay it, guess its moves or play on from a position.",
          )}
        </p>
        <p>{say("To solve a problem, add its SGF file under Games, and open it in the same way.")}</p>
        <div class="buttons">
          <a class="button" href={at("/games")}>
            {say("See all games")}
          </a>
          <a class="button" href={at("/import")}>
            {say("Add a game from a file")}
          </a>
        </div>
      </section>
    </div>
  );
}
