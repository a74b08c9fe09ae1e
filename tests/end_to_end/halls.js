// A hall with a director, and the settings of its tables.

import { freePort, scratch, serve, settingsFile, startBroker, until } from "./support.js";

export const directorsKey = "chief-5";

export const tournamentRules = `tournament.director_key = "${directorsKey}"\n`;

/** A server's routes, as the director calls them. Each gives the JSON, or throws the refusal. */
export function directorAt(server, base = "") {
  const call = async (method, path, body) => {
    const response = await server.call(method, base + path, body, directorsKey);
    if (!response.ok) throw new Error(`${response.status} ${(await response.json()).error}`);
    return response.json();
  };
  const get = (path) => call("GET", path);
  const reach = (path, isSo, what = String(isSo)) => until(async () => [await get(path)].find(isSo), what);
  return { call, get, reach, send: (command) => call("POST", "/api/commands", command) };
}

/** `settings` are lines for any of its machines. `startHall` may be called again, and finds the same games. */
export async function startVenue(t) {
  const [port, data] = [await freePort(), scratch(t)];
  const broker = await startBroker(t, port);
  const settings = `${tournamentRules}tournament.pairings = true\nbroker.address = "127.0.0.1:${port}"\n`;
  const startHall = (more = "", ...options) =>
    serve(t, [
      "hall",
      "--listen",
      "127.0.0.1",
      "--data-dir",
      data,
      "--settings",
      settingsFile(t, settings + more),
      ...options,
    ]);
  return { port, data, broker, settings, startHall };
}
