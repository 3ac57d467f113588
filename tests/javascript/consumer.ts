// A frontend's code. It must compile, and each line after `@ts-expect-error` must not.
import type { Action, Command, Event, Reply, Request, Save, View } from "../../src/xylotar/wire/xylotar.js";

export function slots(action: Action): number[] {
  switch (action.type) {
    case "play":
    case "bid":
      return [action.slot];
    case "peek":
      return [action.left, action.right];
    case "pass":
      return [];
    default:
      return action satisfies never;
  }
}

export function tell(event: Event): string {
  switch (event.type) {
    case "dealt":
      return event.rules.trump + event.rows[0][0].color;
    case "played":
    case "bid_made":
      return event.card.color;
    case "passed":
      return event.seat.toFixed();
    case "peeked":
      return event.values?.join() ?? "";
    case "trick_won":
      return event.trick.led_color;
    case "round_scored":
      return event.result.verdict;
    case "game_ended":
      return event.winners.join();
    default:
      return event satisfies never;
  }
}

export const outcome = (reply: Reply): string => (reply.ok ? reply.result.type : reply.error.code);
export const start: Command = { type: "new_game", rules: { players: 3 } };

export function mistakes(view: View, save: Save): unknown[] {
  // @ts-expect-error
  const request: Request = { action: { type: "play", slot: "3" }, ply: 0 };
  // @ts-expect-error
  const value: number = view.rows[0][0].value;
  // @ts-expect-error
  return [request, value, save.seed, view.seed];
}
