// Which names the lobby takes. It is stricter than the server, which keeps taking what it once did.

const LONGEST = 20;
const LABELS = ["you", "your ghost", "spectators"]; // The pages use these in place of a name.
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu; // U+2800 is the blank of braille.
const UNFIT = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Noncharacter_Code_Point}]/u;
// Of the unfit characters, some scripts and emoji need the joiners, and a flag its tags.
const NEEDED = /[\u200c\u200d]|\u{1f3f4}[\u{e0030}-\u{e007a}]{3,7}\u{e007f}/gu;

/** Without spare spaces, or the direction marks that come along with pasted text.
 * @param {string} typed */
export const tidy = (typed) =>
  typed
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** The same for names that a reader would take for the same. @param {string} name */
const look = (name) => tidy(name.normalize("NFKD").replace(UNSEEN, "")).toUpperCase().toLowerCase();

/** Why a tidy name will not do, or "" if it will. @param {string} name @param {string[]} others */
export function fault(name, others) {
  const labels = [...LABELS, ...others.map((other) => `ghost of ${look(other)}`)];
  if (!look(name)) return "This name looks blank.";
  if (UNFIT.test(name.replace(NEEDED, ""))) return "This name has a hidden character. Retype it.";
  if ([...name].length > LONGEST) return `This name is longer than ${LONGEST} characters.`;
  if (labels.includes(look(name))) return `The table uses "${name}" as a label. Pick another name.`;
  if (others.map(look).includes(look(name))) return "Another player has the same name.";
  return "";
}
