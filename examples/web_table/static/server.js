// Talking to the server. docs/web-table.md lists the routes.
/** @import * as xy from "./types.js" */
import { sentence } from "./words.js";

/**
 * @typedef {{ name: string, bot: string | null }} Player
 * @typedef {{ players: Player[], odds: boolean, hints: boolean, seats: string[] }} About
 * @typedef {{ ply: number, rows: [value: number, chance: number][][][] }} Odds
 * @typedef {{ ply: number, action: xy.Action, points: number, hit_chance: number }} Hint
 */

/** The JSON at `path`, after posting `body` if there is one. A refusal is thrown.
 * @param {string} path @param {unknown} [body] */
export async function ask(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  const reply = await fetch(path, body ? { ...post, body: JSON.stringify(body) } : {}).catch(() => {
    throw new Error("the server cannot be reached");
  });
  const data = await reply.json().catch(() => ({ message: reply.statusText }));
  if (!reply.ok) throw new Error(data.message);
  return data;
}

/**
 * Keep a socket open. Each time, it asks for the events that it has not had.
 * @param {string} path
 * @param {(message: xy.Event | xy.View | xy.ErrorMessage) => void} onMessage
 * @param {(reason: string) => void} onDrop
 * @returns {(request: xy.Request) => void}
 */
export function connect(path, onMessage, onDrop) {
  /** @type {WebSocket} */
  let socket;
  let seen = 0;
  let failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let patience;

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}?since=${seen}`);
    let refusal = "";
    socket.onmessage = ({ data }) => {
      clearTimeout(patience);
      /** @type {xy.Event | xy.View | xy.ErrorMessage} */
      const message = JSON.parse(data);
      if (message.type === "error") {
        refusal = sentence(message.message);
      } else {
        seen = message.type === "view" ? message.event_count : message.index + 1;
        failures = 0;
      }
      onMessage(message);
    };
    socket.onclose = ({ reason }) =>
      reason === "no_such_link"
        ? onDrop(refusal)
        : retry(reason ? refusal : "The connection is lost.");
  }

  /** @param {string} why */
  function retry(why) {
    clearTimeout(patience);
    socket.onclose = socket.onmessage = null;
    socket.close();
    onDrop(`${why} Trying again…`);
    setTimeout(open, Math.min(250 * 2 ** failures++, 4000));
  }

  open();
  return (request) => {
    socket.send(JSON.stringify(request));
    patience = setTimeout(() => retry("The server does not answer."), 5000);
  };
}
