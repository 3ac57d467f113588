// From picked slots to one of the view's legal actions.
/** @import * as xy from "./types.js" */

/** @param {xy.Action} action */
export function slotsOf(action) {
  if (action.type === "peek") return [action.left, action.right];
  return action.type === "pass" ? [] : [action.slot];
}

/** @param {xy.Action[]} legal @param {number[]} picked */
export const actionFor = (legal, picked) =>
  legal.find((action) => picked.length && `${slotsOf(action)}` === `${picked}`);

/** What is picked after a click: the slot leaves, completes a pair, or starts afresh.
 * @param {xy.Action[]} legal @param {number[]} picked @param {number} slot */
export function toggled(legal, picked, slot) {
  if (picked.includes(slot)) return picked.filter((other) => other !== slot);
  const pair = [...picked, slot].sort((a, b) => a - b);
  return actionFor(legal, pair) ? pair : [slot];
}

/** The slots to raise: all that can be picked, or those that go with half of a pair.
 * @param {xy.Action[]} legal @param {number[]} picked */
export function offered(legal, picked) {
  const fits = (/** @type {number[]} */ slots) =>
    slots.length < 2 || picked.every((slot) => slots.includes(slot));
  return legal.map(slotsOf).filter(fits).flat();
}
