// The JSON of xylotar.wire, xylotar.saves and xylotar.host. Generated; do not edit.

export type IllegalActionCode = "game_over" | "stale_ply" | "not_your_turn" | "wrong_phase" | "no_such_slot" | "not_adjacent" | "card_gone" | "cannot_lead_highest" | "must_follow" | "not_peeked";

/** Turn up the card in `slot` and play it to the trick. */
export interface Play {
  type: "play";
  slot: number;
}

/** Do not bid yet. */
export interface Pass {
  type: "pass";
}

/** Look in secret at two neighboring cards. One of them must then be bid. */
export interface Peek {
  type: "peek";
  left: number;
  right: number;
}

/** Take the card in `slot`, one of the two just seen, as the bid. */
export interface Bid {
  type: "bid";
  slot: number;
}

export type Action = Play | Pass | Peek | Bid;

/** A client's action, and the ply of the view that it was chosen from. */
export interface Request {
  action: Action;
  ply: number;
}

export type Color = "red" | "orange" | "yellow" | "green" | "teal" | "blue" | "purple" | "pink";

/** A color in play. Its cards have the values from 0 to `top`. */
export interface Suit {
  color: Color;
  top: number;
}

/** The options and all that follows. `seating` is clockwise; the last two lists are by seat. */
export interface Rules {
  players: number;
  rounds: number;
  max_extra_rounds: number | null;
  sorter_recall: boolean;
  two_player: "house" | null;
  trump: Color;
  colors: Suit[];
  row_length: number;
  tricks_per_round: number;
  bid_bonus: number;
  seating: number[];
  controllers: number[];
  sorters: number[];
}

export type SlotStatus = "down" | "played" | "bid";

/** One position in a row. `value` is `null` unless the viewer has seen it. */
export interface Slot {
  color: Color;
  status: SlotStatus;
  value: number | null;
}

export type Phase = "play" | "may_bid" | "choose_bid" | "over";

/** One of the 60 cards. Any other color or value is a `SetupError`. */
export interface Card {
  color: Color;
  value: number;
}

/** A card that has been turned up, and where it lay. */
export interface PlayedCard {
  seat: number;
  slot: number;
  card: Card;
}

/** One or more plays in order. `winner` is the seat that is winning so far. */
export interface Trick {
  plays: PlayedCard[];
  winner: number;
  led_color: Color;
}

export type Verdict = "more_rounds" | "highest" | "only_hit" | "fewest_tricks" | "tied" | "shared";

/** A finished round. `tricks_won` and `bids` are by seat; the other tuples are of players.
 * `contenders` are the players tied for the highest total, once the regular rounds are played.
 * `winners` is empty unless this round ended the game. */
export interface RoundResult {
  round_number: number;
  leader: number;
  deal: Card[][];
  tricks_won: number[];
  bids: Card[];
  hit: boolean[];
  points: number[];
  totals: number[];
  verdict: Verdict;
  contenders: number[];
  winners: number[];
}

export type ActionText = string;

export type SlotCode = "card_gone" | "cannot_lead_highest" | "must_follow" | "not_peeked";

/** All that `player` may know; `null` is a spectator. `rows`, `tricks_won`, `bids` and `peeks`
 * are by seat, and `scores` is by player. If it is the viewer's turn, `blocked` says for each
 * slot of `seat_to_act` why it cannot be chosen, or `null` if it can. Otherwise it is empty, as
 * is `legal_actions`. */
export interface View {
  type: "view";
  player: number | null;
  rules: Rules;
  rows: Slot[][];
  ply: number;
  event_count: number;
  phase: Phase;
  is_over: boolean;
  round_number: number;
  round_leader: number;
  to_act: number | null;
  seat_to_act: number | null;
  trick: Trick | null;
  tricks: Trick[];
  last_trick: Trick | null;
  tricks_won: number[];
  bids: (Card | null)[];
  peeks: ([number, number] | null)[];
  scores: number[];
  results: RoundResult[];
  winners: number[];
  history: ActionText[];
  legal_actions: Action[];
  blocked: (SlotCode | null)[];
}

/** A round begins. */
export interface Dealt {
  type: "dealt";
  index: number;
  ply: number;
  rules: Rules;
  round_number: number;
  leader: number;
  rows: Slot[][];
}

/** A card is turned up and played to the trick. */
export interface Played {
  type: "played";
  index: number;
  ply: number;
  seat: number;
  slot: number;
  card: Card;
}

/** A seat does not bid yet. */
export interface Passed {
  type: "passed";
  index: number;
  ply: number;
  seat: number;
}

/** A seat looks at two cards. `values` is `null` for everyone else. */
export interface Peeked {
  type: "peeked";
  index: number;
  ply: number;
  seat: number;
  left: number;
  right: number;
  values: [number, number] | null;
}

/** A card is turned up as a bid: chosen after a peek, or `forced` as the row's last. */
export interface BidMade {
  type: "bid_made";
  index: number;
  ply: number;
  seat: number;
  slot: number;
  card: Card;
  forced: boolean;
}

/** A trick is collected. */
export interface TrickWon {
  type: "trick_won";
  index: number;
  ply: number;
  trick: Trick;
}

/** A round ends. */
export interface RoundScored {
  type: "round_scored";
  index: number;
  ply: number;
  result: RoundResult;
}

/** The game ends. */
export interface GameEnded {
  type: "game_ended";
  index: number;
  ply: number;
  winners: number[];
}

export type Event = Dealt | Played | Passed | Peeked | BidMade | TrickWon | RoundScored | GameEnded;

/** A refusal. `code` is stable, and `details` has the facts for a message of your own. */
export interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
  details: Record<string, string | number | number[] | null>;
}

/** The rules that a host chose. */
export interface Options {
  players: number;
  rounds: number;
  max_extra_rounds: number | null;
  sorter_recall: boolean;
  two_player: "house" | null;
}

export type CardText = string;

/** A whole game, for the host alone. `deals` has every deal played or supplied. */
export interface Save {
  format: "xylotar";
  version: number;
  rules: Options;
  leader: number;
  seed: string;
  deals: CardText[][][];
  actions: ActionText[];
  notes?: Record<string, string>;
}

/** The rules of a new game. Two players need `"two_player": "house"`, a house ruling. */
export interface Setup {
  players: number;
  rounds?: number;
  max_extra_rounds?: number | null;
  sorter_recall?: boolean;
  two_player?: "house" | null;
}

/** Start a game, and get its `Status`. Leave `seed` out of real games: it is a password. */
export interface NewGame {
  type: "new_game";
  id?: number | string | null;
  rules: Setup;
  leader?: number;
  seed?: string | null;
}

/** Act as `player`, who chose from the view at `ply`, and get the new `Status`. */
export interface Act {
  type: "act";
  id?: number | string | null;
  game: number;
  player: number | null;
  ply: number;
  action: Action;
}

/** Get the `View` of `player`; `null` is a spectator. */
export interface GetView {
  type: "get_view";
  id?: number | string | null;
  game: number;
  player: number | null;
}

/** Get the `Events` after the first `since`, as `player` may know them. */
export interface GetEvents {
  type: "get_events";
  id?: number | string | null;
  game: number;
  player: number | null;
  since?: number;
}

/** Get the game `Saved`, with your own `notes`, or else those that it was loaded with. */
export interface GetSave {
  type: "get_save";
  id?: number | string | null;
  game: number;
  notes?: Record<string, string> | null;
}

/** Open the text of a save as another game, and get its `Status`. */
export interface Load {
  type: "load";
  id?: number | string | null;
  save: string;
}

/** Forget a game, and get its last `Status`. */
export interface Close {
  type: "close";
  id?: number | string | null;
  game: number;
}

export type Command = NewGame | Act | GetView | GetEvents | GetSave | Load | Close;

/** Where a game stands. `to_act` is `null` once it is over. */
export interface Status {
  type: "status";
  game: number;
  ply: number;
  event_count: number;
  to_act: number | null;
}

/** Events in order, for one viewer. */
export interface Events {
  type: "events";
  events: Event[];
}

/** The text of a save, to be written to a file. It is the host's secret. */
export interface Saved {
  type: "saved";
  save: string;
}

export type Result = Status | View | Events | Saved;

/** The reply to a command that was carried out. */
export interface Success {
  id: number | string | null;
  ok: true;
  result: Result;
}

/** The reply to a line that changed nothing. `id` is `null` if none could be read. */
export interface Failure {
  id: number | string | null;
  ok: false;
  error: ErrorMessage;
}

export type Reply = Success | Failure;
