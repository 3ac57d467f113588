/** @import { Command, Reply, ResultOf } from "../../../src/xylotar/wire/xylotar.js" */
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {((line: string) => void)[]} */
const waiting = [];
worker.onmessage = ({ data: line }) => waiting.shift()?.(line); // Replies come in order.

/** The host could not start, or has crashed. */
export class Stopped extends Error {}

/** @type {Promise<never>} */
const stopped = new Promise((_, reject) => {
  worker.onerror = ({ message }) => reject(new Stopped(message));
});

/**
 * Send one command, and get its result. An error from the host is thrown.
 * @template {Command["type"]} T
 * @param {Command & { type: T }} command
 * @returns {Promise<ResultOf<{ type: T }>>}
 */
export async function ask(command) {
  worker.postMessage(JSON.stringify(command));
  /** @type {Promise<string>} */
  const line = new Promise((resolve) => waiting.push(resolve));
  /** @type {Reply} */
  const reply = JSON.parse(await Promise.race([line, stopped]));
  if (!reply.ok) throw new Error(reply.error.message, { cause: reply.error });
  return /** @type {ResultOf<{ type: T }>} */ (reply.result);
}
