import { at } from "../state/address.js";
import { json, statusOf, useMayMend } from "../state/api.js";
import { useJson } from "../state/loading.js";
import { toast } from "../state/notices.js";
import { say } from "../state/words.js";
import { Button } from "./button.jsx";
import { Explanation, Waiting } from "./notices.jsx";

/** @import { VNode } from "preact" */

/**
 * @param {{id: string, onRestored: (game: import("../types.js").Game) => void}} props
 * @returns {VNode}
 */
export function Restore({ id, onRestored }) {
  const restore = async () => {
    onRestored(await json(`/api/games/${id}`, "PATCH", { deleted: false }));
    toast(say("Game {} is restored", id));
  };
  return <Button label={say("Restore game {}", id)} kind="primary" onPress={restore} />;
}

/**
 * Stands in for a game that has not come: it is on its way, or deleted, or never was.
 * @param {{id: string, loaded: import("../state/loading.js").Loaded<import("../types.js").Game>}} props
 * @returns {VNode}
 */
export function MissingGame({ id, loaded }) {
  const isGone = statusOf(loaded.error) === 404 || loaded.value?.deleted;
  const deleted = useJson(useMayMend() && isGone ? `/api/deleted-games?before=${Number(id) + 1}&limit=1` : "").value;
  if (!isGone) return <Waiting error={loaded.error} />;
  const isDeleted = loaded.value?.deleted || deleted?.[0]?.id === id;
  return (
    <Explanation title={isDeleted ? say("Game {} is deleted", id) : say("There is no game {}", id)}>
      <p>
        {isDeleted
          ? say("It stays among the deleted games, and can be restored at any time.")
          : say("It may have been deleted.")}
      </p>
      <div class="buttons">
        {isDeleted && <Restore id={id} onRestored={loaded.reload} />}
        <a class="button" href={at("/games")}>
          {say("See all games")}
        </a>
      </div>
    </Explanation>
  );
}
