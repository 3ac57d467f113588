// A frontend's code. It must compile, and each line after `@ts-expect-error` must not.
import type {
  Action, Command, ErrorMessage, Event, InternalError, KnownError, Reply, Request, Result, ResultOf, Save, Scores, View,
} from "../../src/xylotar/wire/xylotar.js";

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

interface Mine extends ErrorMessage { code: "my_own" }
export const own = (error: Mine): Reply => ({ id: null, ok: false, error });

export function allowed(reply: Reply<KnownError>): number[] {
  if (reply.ok) return [];
  const { error } = reply;
  error satisfies ErrorMessage;
  // @ts-expect-error
  if (error.code === "must_folow") return [];
  // @ts-expect-error
  if (error.code === "stale_ply") return error.details.allowed;
  return error.code === "must_follow" ? error.details.allowed : [];
}

export const hint: Command = { type: "get_hint", game: 1, player: 0, seconds: 0.5, seed: 7 };

declare function ask<C extends Command>(command: C): ResultOf<C>;
ask({ type: "get_view", game: 1, player: null }) satisfies View;
ask({ type: "get_hint", game: 1, player: 0 }).estimates[0].points satisfies number;
ask({ type: "score", rules: { players: 3 } }) satisfies Scores;
// @ts-expect-error
ask({ type: "new_game", rules: { players: 3 } }).legal_actions;
export const anyResult = (result: Result): ResultOf<Command> => result;
ask({ type: "close", game: 1 }).needs_deal satisfies boolean;

export const isFault = (reply: Reply<KnownError | InternalError>): boolean =>
  !reply.ok && reply.error.code === "internal_error";
