// Stands in for OGS on this machine, after its OAuth guide and its client's source. OGS's own `goban` package judges
// what it is sent: its types check each message, and its engine plays out each demo board.

import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join, resolve } from "node:path";

import ts from "typescript";
import { WebSocketServer } from "ws";

import { openPage } from "./browser.js";
import { later, scratch } from "./support.js";

const GOBAN = resolve("node_modules/goban/build");

/** What TypeScript finds wrong with these frames, which a client sent and a server answered. */
export function typeErrors({ received, sent }) {
  const typed =
    (side) =>
    ([name, data]) =>
      `{ const data: Parameters<${side}[${JSON.stringify(name)}]>[0] = ${JSON.stringify(data)}; }`;
  const source = [
    `import { ClientToServer, ServerToClient } from "${GOBAN}/src/engine/protocol";`,
    ...received.map(typed("ClientToServer")),
    ...sent.map(typed("ServerToClient")),
  ].join("\n");
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    baseUrl: `${GOBAN}/src`,
    lib: ["lib.es2020.d.ts"],
    moduleResolution: ts.ModuleResolutionKind.Node10,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === "frames.ts" ? source : ts.sys.readFile(name));
  const program = ts.createProgram(["frames.ts"], options, host);
  return ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

/** Gives a function that plays out a demo's log in a browser, as OGS's client does. */
export async function demoViewer(t) {
  const { page } = await openPage(t);
  await page.addScriptTag({ path: `${GOBAN}/goban.js` });
  return (demo) =>
    page.evaluate(({ width, height, log }) => {
      const engine = new globalThis.goban.GobanEngine({ width, height });
      for (const message of log) {
        if ("m" in message) engine.followPath(message.f, message.m);
        if ("t" in message) engine.cur_move.text = message.t;
        if ("delete" in message) engine.deleteCurMove();
      }
      const nodes = [];
      engine.move_tree.traverse((node) => nodes.push(node));
      const moves = nodes
        .slice(1)
        .map(({ player, x, y }) => " BW"[player] + (x < 0 ? "" : String.fromCharCode(97 + x, 97 + y)));
      const rows = engine.board.map((row) => row.map((stone) => ".XO"[stone]).join(""));
      return {
        moves: moves.join(" "),
        rows,
        comments: nodes.map(({ text }) => text).join(""),
        isAtEnd: engine.cur_move === nodes.at(-1),
      };
    }, demo);
}

function certificate(t) {
  const file = join(scratch(t), "ogs.pem");
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=ogs -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", file, "-out", file], { stdio: "pipe" });
  return file;
}

/** `ogs.mood` may be set to "refusing", "hanging" or "deaf", which loses what is appended. */
export async function startOgs(t) {
  const ogs = {
    certificate: certificate(t),
    mood: "",
    demos: [],
    uploads: [],
    received: [],
    sent: [],
    secrets: [],
    grants: [],
    tokens: {},
    life: 2_592_000,
  };
  const secret = () => ogs.secrets[ogs.secrets.push(randomUUID()) - 1];
  const jwt = secret();
  const codes = new Map();

  const grant = (form) => {
    const asked = codes.get(form.get("code"));
    codes.delete(form.get("code"));
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const isRight = {
      authorization_code:
        asked?.get("code_challenge") === challenge && asked.get("redirect_uri") === form.get("redirect_uri"),
      refresh_token: form.get("refresh_token") === ogs.tokens.refresh_token,
    }[form.get("grant_type")];
    if (!isRight || form.get("client_id") !== "club") return [400, { error: "invalid_grant" }];
    ogs.grants.push(form.get("grant_type"));
    return [200, (ogs.tokens = { access_token: secret(), refresh_token: secret(), expires_in: ogs.life })];
  };

  /** What the organiser's browser is sent back to, once they have allowed it. */
  ogs.allow = (address) => {
    const asked = new URL(address).searchParams;
    const flow = ["response_type", "scope", "code_challenge_method"].map((name) => asked.get(name)).join();
    if (!address.startsWith(`${ogs.address}/oauth2/authorize/?`) || flow !== "code,read write,S256")
      throw new Error(address);
    const code = secret();
    codes.set(code, asked);
    return `${asked.get("redirect_uri").replace("localhost", "127.0.0.1")}?code=${code}&state=${asked.get("state")}`;
  };

  const answer = async ({ method, url, headers }, body) => {
    if (!headers["user-agent"]) return [403, {}];
    if (url === "/oauth2/token/") return grant(new URLSearchParams(String(body)));
    if (url === "/oauth2/revoke_token/") return [200, (ogs.tokens = {})];
    if (headers.authorization !== `Bearer ${ogs.tokens.access_token}`) return [401, { detail: "Invalid token" }];
    if (ogs.mood === "refusing") return [403, { detail: `Not for ${headers.authorization}` }];
    if (url === "/api/v1/me/") return [200, { id: 7, username: "our-club" }];
    if (url === "/api/v1/ui/config") return [200, { user_jwt: jwt }];
    if (`${method} ${url}` === "POST /api/v1/demos")
      return [200, { id: ogs.demos.push({ ...JSON.parse(body), log: [] }) }];
    if (`${method} ${url}` !== "POST /api/v1/me/games/sgf/12") return [404, {}];
    const file = (await new Response(body, { headers: { "content-type": headers["content-type"] } }).formData()).get(
      "file",
    );
    ogs.uploads.push({ name: file.name, type: file.type, text: await file.text() });
    return [200, []];
  };

  const pem = readFileSync(ogs.certificate);
  const server = createServer({ key: pem, cert: pem }, async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (ogs.mood === "hanging") return;
    const [status, json] = await answer(request, body);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    const tell = (...frame) => (ogs.sent.push(frame), socket.send(JSON.stringify(frame)));
    const joined = new Set();
    let isKnown = false;
    socket.on("message", (text) => {
      const [name, data, id] = JSON.parse(text);
      ogs.received.push([name, data]);
      const { review_id: demo, ...entry } = data;
      if (name === "authenticate") {
        isKnown = data.jwt === jwt;
        socket.send(JSON.stringify([id, isKnown ? { id: 7, username: "our-club" } : null]));
      }
      if (name === "net/ping") tell("net/pong", { client: data.client, server: Date.now() });
      if (name === "review/connect" && joined.add(demo))
        tell(`review/${demo}/full_state`, [...ogs.demos[demo - 1].log]);
      if (name !== "review/append" || ogs.mood === "deaf") return;
      if (!isKnown || !joined.has(demo) || ogs.mood === "refusing") return tell("ERROR", `No control for ${jwt}`);
      ogs.demos[demo - 1].log.push(entry);
      tell(`review/${demo}/r`, entry);
    });
  });
  ogs.hangUp = () => sockets.clients.forEach((socket) => socket.terminate());
  await once(server.listen(0, "127.0.0.1"), "listening");
  later(t, () => (ogs.hangUp(), server.closeAllConnections(), server.close()));
  ogs.address = `https://127.0.0.1:${server.address().port}`;
  return ogs;
}
