// What this browser remembers: its tables, and a few preferences.

/**
 * @typedef {object} Known A table that this browser created or visited.
 * @property {[name: string, token: string][]} links its own link first, then any to hand out
 * @property {number} [sheetsRead] how many rounds' score sheets have been closed
 * @property {boolean} [invited] whether the links have been shown
 */

const TABLES_KEPT = 20;

/** @param {string} key @returns {unknown} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // The browser may forbid storage.
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} whether it was kept */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The oldest comes first. */
export const knownTables = () => /** @type {Known[]} */ (recall("tables") ?? []);

/** @param {string} token */
export const knownTable = (token) => knownTables().find(({ links }) => links[0][1] === token);

/** Add a table, or change what is known of it. @param {Known} table */
export function rememberTable(table) {
  const token = table.links[0][1];
  const tables = [...allBut(token), { ...knownTable(token), ...table }];
  return remember("tables", tables.slice(-TABLES_KEPT));
}

/** @param {string} token */
export const forgetTable = (token) => remember("tables", allBut(token));

/** @param {string} token */
const allBut = (token) => knownTables().filter(({ links }) => links[0][1] !== token);
