import { useAddressOf, useBlob } from "../state/loading.js";
import { say } from "../state/words.js";

/**
 * The QR code that leads to a game, or else the one that makes a phone a table.
 * @param {{game?: string, caption: string}} props
 * @returns {import("preact").VNode}
 */
export function Code({ game = "", caption }) {
  const { value, error } = useBlob(`/api/code.png?game=${game}`);
  const url = useAddressOf(value);
  return (
    <figure class="code">
      {url && <img src={url} alt={say("A QR code")} />}
      <figcaption class="sentence">{error?.message ?? caption}</figcaption>
    </figure>
  );
}
