import { other, pairing, swapped } from "../go.js";
import { tableName } from "../state/address.js";
import { useJson } from "../state/loading.js";
import { toast } from "../state/notices.js";
import { isOver, send } from "../state/table.js";
import { say } from "../state/words.js";
import { Button } from "./button.jsx";
import { withoutSeat } from "./names.jsx";

/** @import { Table, Terms } from "../types.js" */

/**
 * A hook for the game that was played last, for as long as nobody else has been named for the coming one.
 * @param {Table} table
 * @returns {Terms | undefined}
 */
function useLastPair(table) {
  const coming = isOver(table) ? table.next : table;
  const isOpen = !coming.black && !coming.white;
  const isWaiting = isOpen && !isOver(table) && table.moves === 0;
  const path = `/api/games?table=${encodeURIComponent(tableName)}&before=${table.id}&limit=1`;
  const [listed] = useJson(isWaiting ? path : "").value ?? [];
  const stored = useJson(listed ? `/api/games/${listed.id}` : "").value;
  const last = isOver(table) ? table : isWaiting && stored;
  return isOpen && last && (last.black || last.white) ? last : undefined;
}

/**
 * Gives the coming game the last one's players, with the colours swapped.
 * @param {{table: Table}} props
 * @returns {import("preact").VNode | null}
 */
export function Rematch({ table }) {
  const last = useLastPair(table);
  if (!last || ((last.opponent || last.first_capture) && table.locked)) return null;
  const opponent = last.opponent && other(last.opponent);
  const players = swapped(last);
  const press = async () => {
    await send({
      command: isOver(table) ? "next-game" : "settings",
      game: table.id,
      ...withoutSeat(players, opponent),
      ...(opponent && { opponent }),
      ...(last.first_capture && { first_capture: true, captures: last.captures }),
    });
    toast(say("Saved: {}", pairing(players)));
  };
  return <Button label={say("Rematch: {}", pairing(players))} onPress={press} />;
}
