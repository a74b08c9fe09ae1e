import { useLayoutEffect, useRef } from "preact/hooks";

import { connection } from "../state/feed.js";
import { news, question } from "../state/notices.js";
import { say } from "../state/words.js";
import { SteadyButton } from "./button.jsx";

/** @import { ComponentChildren, VNode } from "preact" */

/**
 * @param {NonNullable<typeof question.value>} props
 * @returns {VNode}
 */
function Dialog({ text, detail, answers, answer }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby="question" onClose={() => answer()}>
      <h2 id="question">{text}</h2>
      {detail && <p>{detail}</p>}
      <div class="buttons">
        <SteadyButton label={say("Cancel")} onPress={() => answer()} />
        {answers.map(({ label, value, kind }) => (
          <SteadyButton label={label} kind={kind} onPress={() => answer(value)} />
        ))}
      </div>
    </dialog>
  );
}

/**
 * These lie over the page, so that nothing moves under a finger when they come.
 * @returns {VNode}
 */
export function Notices() {
  const [{ isLost }, { text, isBad }, asked] = [connection.use(), news.use(), question.use()];
  return (
    <>
      <div class="notices">
        <p role="status" class="warning">
          {isLost && say("The connection is lost. Trying again…")}
        </p>
        <p role="alert" class={isBad ? "toast sentence bad" : "toast sentence"}>
          {text}
        </p>
      </div>
      {asked && <Dialog {...asked} />}
    </>
  );
}

/**
 * @param {import("../types.js").Table["message"]} props
 * @returns {VNode}
 */
export function Message({ tone, headline, detail }) {
  return (
    <div class={`message ${tone}`} role="status">
      <h1>{headline}</h1>
      <p>{detail}</p>
    </div>
  );
}

/**
 * What stands in for a page that has nothing to show.
 * @param {{title: string, children?: ComponentChildren}} props
 * @returns {VNode}
 */
export function Explanation({ title, children }) {
  return (
    <div class="column">
      <section class="card">
        <h1 class="sentence">{title}</h1>
        {children}
      </section>
    </div>
  );
}

/**
 * @param {{error?: Error}} props
 * @returns {VNode}
 */
export function Waiting({ error }) {
  return error ? <Explanation title={error.message} /> : <p class="waiting">{say("Loading…")}</p>;
}
