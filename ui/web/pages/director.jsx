// Where a tournament's director gives the key.

import { useState } from "preact/hooks";

import { act, Button, Submit } from "../parts/button.jsx";
import { Explanation } from "../parts/notices.jsx";
import { forgetKey, takeDirectorsKey } from "../state/access.js";
import { role } from "../state/api.js";
import { say } from "../state/words.js";

/** @import { VNode } from "preact" */

/**
 * It also stands in for any page that is the director's.
 * @returns {VNode}
 */
export function DirectorPage() {
  const [typed, setTyped] = useState("");
  const [isWrong, setIsWrong] = useState(false);
  if (role.use() === "director") {
    return (
      <Explanation title={say("This device has the director's key")}>
        <p>
          {say("Whoever holds it can change clocks, records and results. Make it forget the key before you leave it.")}
        </p>
        <Button label={say("Forget the key")} onPress={() => (forgetKey(), setTyped(""))} />
      </Explanation>
    );
  }
  /** @type {(event: Event) => void} */
  const submit = (event) => {
    event.preventDefault();
    act(async () => setIsWrong(!(await takeDirectorsKey(typed.trim()))));
  };
  return (
    <Explanation title={say("This is for the tournament's director")}>
      <form class="stack" onSubmit={submit}>
        <label>
          <span>{say("The director's key")}</span>
          <input
            type="password"
            required
            value={typed}
            onInput={(event) => (setTyped(event.currentTarget.value), setIsWrong(false))}
          />
        </label>
        <p class="problem" role="alert">
          {isWrong && say("That is not the director's key.")}
        </p>
        <Submit>{say("Use this key")}</Submit>
      </form>
    </Explanation>
  );
}
