import { Actions } from "../parts/actions.jsx";
import { CountTable } from "../parts/count.jsx";
import { Message } from "../parts/notices.jsx";
import { key } from "../state/api.js";
import { say } from "../state/words.js";

/** @import { ComponentChildren, VNode } from "preact" */
/** @import { Lesson, Table } from "../types.js" */

/**
 * The live page, during a lesson.
 * @param {{table: Table, lesson: Lesson, board: VNode, children: ComponentChildren}} props
 * @returns {VNode}
 */
export function LessonInHand({ table, lesson, board, children }) {
  const { title, text, guesses = 0, guessed = 0 } = lesson;
  return (
    <div class="game">
      <section class="card lesson" aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </section>
      {board}
      <div class="stack">
        <Message {...table.message} />
        {key.use() && <Actions table={table} actions={table.actions} />}
        {guesses > 0 && <p class="progress">{say("Right guesses: {} of {}", guessed, guesses)}</p>}
        {table.count && <CountTable count={table.count} frame={table} />}
        {children}
      </div>
    </div>
  );
}
