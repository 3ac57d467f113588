// The game in the browser's storage, which every tab shares.
const KEY = "xylotar";
/** What this tab last read from storage, or wrote there. @type {string | null} */
let known = null;

function read() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // The browser allows no storage.
  }
}

/** Whether another tab has stored something since this one last looked. */
export const isBehind = () => (read() ?? known) !== known;

/** The stored text, if there is any. This tab goes on from it. */
export const take = () => (known = read());

/** Store this as JSON, and say whether the browser allowed it. @param {object} game */
export function keep(game) {
  const text = JSON.stringify(game);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    return false;
  }
  known = text;
  return true;
}
