import { ask, choose } from "../state/notices.js";
import { send } from "../state/table.js";
import { Button } from "./button.jsx";

/** @import { Action, Command, Table } from "../types.js" */

/**
 * @param {Action} action
 * @returns {Promise<Command | undefined>} Nothing if the person thinks better of it.
 */
async function commandOf({ label, command, question, consequence, ask: text, answers = [] }) {
  if (text) return choose({ text, answers: answers.map((each) => ({ label: each.label, value: each.command })) });
  return !question || (await ask({ text: question, detail: consequence, yes: label })) ? command : undefined;
}

/**
 * What has been asked about holds whatever is played meanwhile. Anything else is for the table just as it is drawn.
 * @param {{table: Table, actions: Action[]}} props
 * @returns {import("preact").VNode}
 */
export function Actions({ table, actions }) {
  /** @type {(action: Action) => Promise<void>} */
  const carryOut = async (action) => {
    const command = await commandOf(action);
    const premise = action.question || action.ask ? { changes: table.changes } : { revision: table.revision };
    if (command) await send({ ...command, game: table.id, ...premise });
  };
  const beside = actions.map((action) => action.label).join();
  return (
    <div class="buttons actions">
      {actions.map((action) => (
        <Button
          label={action.label}
          beside={beside}
          kind={action.urgent ? "primary" : ""}
          onPress={() => carryOut(action)}
        />
      ))}
    </div>
  );
}
