// Asking the server. The README lists the routes.
/** @import * as xy from "./types.js" */
import { sleep } from "./dom.js";

/**
 * @typedef {{ name: string, bot: string | null }} Player
 * @typedef {{ players: Player[], rounds: number, odds: boolean, hints: boolean,
 *   bid_bonus: number, lead_ban: boolean }} Settings
 * @typedef {Settings & { seats: string[], notes: string[], player: number | null,
 *   round_number: number, to_act: number | null, scores: number[], winners: number[],
 *   updated: string, rematch: string | null }} About
 * @typedef {{ ply: number, rows: [value: number, chance: number][][][] }} Odds
 * @typedef {number[]} Chances of winning the game, by player
 * @typedef {{ ply: number, text: string, slots: number[], close_slots: number[] }} Hint
 * @typedef {{ text: string, played_slots: number[], best_slots: number[], loss: number,
 *   is_mistake: boolean, gave_up_win: boolean }} Decision
 * @typedef {{ type: "presence", present: number[], stand_ins: number[], spectators: number,
 *   rematch: string | null }} Presence
 * @typedef {xy.Event & { text: string, verdict_text?: string, by_stand_in?: true }} Told
 *   an event, with its sentence
 * @typedef {xy.View & { prompt: xy.Prompt }} Shown a view, with its words and choices
 */

const PATIENCE = 10_000;
const PASSING = ["unreachable", "try_again", "too_frequent"];

/** An address on this server, whatever path prefix a proxy has put it under.
 * @param {string} path */
export const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** On a table's page, its link's token, and where that link's routes start. */
export const TOKEN = location.pathname.split("/").at(-1) ?? "";
export const API = `api/t/${TOKEN}`;

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(sentence(message));
    this.code = code;
  }
}

/** @param {string} words */
export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

/** The JSON at `path`, after posting `body` if there is one. Any failure is a `Refusal`.
 * @param {string} path @param {unknown} [body] */
export async function ask(path, body) {
  const headers = { "content-type": "application/json" };
  const post = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  let reply, data;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    // After Back, a browser would otherwise answer from its cache.
    reply = await fetch(address(path), { ...post, signal, cache: "no-store" });
    data = await reply.json(); // A proxy whose server is down answers with something else.
  } catch {
    throw new Refusal("unreachable", "the server cannot be reached");
  }
  if (!reply.ok) throw new Refusal(data.code, data.message);
  return data;
}

/** Like `ask`, but after a failure that may pass it tries again, for as long as `goOn` says.
 * @param {string} path @param {(refusal: Refusal) => boolean} goOn */
export async function insist(path, goOn) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask(path);
    } catch (error) {
      if (!(error instanceof Refusal && PASSING.includes(error.code) && goOn(error))) throw error;
      await sleep(backOff(failures));
    }
  }
}

/** How long to wait after so many failures. @param {number} failures */
export const backOff = (failures) => Math.min(250 * 2 ** failures, 4000);
