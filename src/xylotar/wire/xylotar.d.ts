// The JSON of xylotar.wire, xylotar.saves and xylotar.host. Generated; do not edit.

export type IllegalActionCode = "game_over" | "stale_ply" | "not_your_turn" | "wrong_phase" | "no_such_slot" | "not_adjacent" | "card_gone" | "cannot_lead_highest" | "must_follow" | "not_peeked";

/** The error for an illegal action. */
export interface Refusal {
  type: "error";
  code: IllegalActionCode;
  message: string;
  details: Record<string, string | boolean | number | number[] | null>;
}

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

/** A client's action, and the `ply` and `revision` of the view that it was chosen from. */
export interface Request {
  action: Action;
  ply: number;
  revision?: number | null;
}

export type TwoPlayer = "house";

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
  two_player: TwoPlayer | null;
  bid_bonus: number;
  lead_ban: boolean;
  trump: Color;
  colors: Suit[];
  row_length: number;
  tricks_per_round: number;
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

/** A finished round. `deal`, `tricks_won` and `bids` are by seat, and `hit`, `points` and
 * `totals` are by player. `contenders` are the players tied for the highest total, once the
 * regular rounds are played. `winners` is empty unless this round ended the game. */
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
  revision?: number | null;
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

/** A legal action, what to write on its button, and the slots that a player picks for it. */
export interface PromptChoice {
  action: Action;
  label: string;
  slots: number[];
}

/** All the words that go around one player's table. They call that player "you". */
export interface Prompt {
  type: "prompt";
  heading: string;
  status: string;
  notes: string[];
  tallies: string[];
  choices: PromptChoice[];
  blocked: (string | null)[];
}

/** A round begins. `leader` is to lead, and `rows` are as the viewer knows them. */
export interface Dealt {
  type: "dealt";
  index: number;
  ply: number;
  revision?: number | null;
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
  revision?: number | null;
  seat: number;
  slot: number;
  card: Card;
}

/** A seat does not bid yet. */
export interface Passed {
  type: "passed";
  index: number;
  ply: number;
  revision?: number | null;
  seat: number;
}

/** A seat looks at two cards. `values` is `null` for everyone else. */
export interface Peeked {
  type: "peeked";
  index: number;
  ply: number;
  revision?: number | null;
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
  revision?: number | null;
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
  revision?: number | null;
  trick: Trick;
}

/** A round ends. Its `result` has the points, and shows every card of the deal. */
export interface RoundScored {
  type: "round_scored";
  index: number;
  ply: number;
  revision?: number | null;
  result: RoundResult;
}

/** The game ends. */
export interface GameEnded {
  type: "game_ended";
  index: number;
  ply: number;
  revision?: number | null;
  winners: number[];
}

export type Event = Dealt | Played | Passed | Peeked | BidMade | TrickWon | RoundScored | GameEnded;

/** A refusal. `code` is stable, and `details` has the facts for a message of your own. */
export interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
  details: Record<string, string | boolean | number | number[] | null>;
}

/** The rules that a host chose. A save of an older version lacks the later options. */
export interface Options {
  players: number;
  rounds: number;
  max_extra_rounds: number | null;
  sorter_recall: boolean;
  two_player: TwoPlayer | null;
  bid_bonus: number;
  lead_ban: boolean;
}

/** The first round whose rows are not all arranged, and the seats whose rows still wait. */
export interface Sorting {
  round_number: number;
  seats: number[];
}

export type CardText = string;

/** A whole game, for the host alone. `leader` led the first round. `deals[round][seat][slot]`
 * has every deal begun or supplied, and `seed` deals the rest. It has `sorting` only if the
 * players sort their rows, and `notes` only if the host gave some. */
export interface Save {
  format: "xylotar";
  version: number;
  rules: Options;
  leader: number;
  seed: string;
  revision?: number | null;
  sorting?: Sorting | null;
  deals: CardText[][][];
  actions: ActionText[];
  notes?: Record<string, string> | null;
}

/** Get a `Greeting`, which also shows that the host has started. */
export interface Hello {
  type: "hello";
  id?: number | string | null;
}

/** The rules of a new game. Two players need `"two_player": "house"`, a house rule. */
export interface Setup {
  players: number;
  rounds?: number | null;
  max_extra_rounds?: number | null;
  sorter_recall?: boolean | null;
  two_player?: TwoPlayer | null;
  bid_bonus?: number | null;
  lead_ban?: boolean | null;
}

/** Start a game, and get its `Status`. Leave `seed` out of real games: it is a password. `deals`
 * fixes the first rounds, as in a save. With `sorting`, each round waits for `arrange`. */
export interface NewGame {
  type: "new_game";
  id?: number | string | null;
  rules: Setup;
  leader?: number | null;
  seed?: number | string | null;
  deals?: CardText[][][] | null;
  sorting?: boolean | null;
}

/** Act as `player`, who chose from the view at `ply` and `revision`, and get the new `Status`.
 * With a `language`, the `message` of an illegal action is a sentence for the player. */
export interface Act {
  type: "act";
  id?: number | string | null;
  language?: string | null;
  game: number;
  player: number | null;
  ply: number;
  action: Action;
  revision?: number | null;
}

/** Take the game back to how it was after `ply` actions, and get its `Status`. */
export interface Rewind {
  type: "rewind";
  id?: number | string | null;
  game: number;
  ply: number;
}

/** Get the `Hands` that `player` sorts this round. */
export interface GetHands {
  type: "get_hands";
  id?: number | string | null;
  game: number;
  player: number;
}

/** As its sorter, `player`, reorder equal values in the row of `seat`, and get the `Status`. */
export interface Arrange {
  type: "arrange";
  id?: number | string | null;
  game: number;
  player: number;
  seat: number;
  cards: Card[];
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

/** Get the `View` of `player`; `null` is a spectator. */
export interface GetView {
  type: "get_view";
  id?: number | string | null;
  game: number;
  player: number | null;
}

/** Get the `Events` after the first `since`, as `player` may know them. A `since` above 0 counts
 * the events of one `revision`, which must still be the game's. With the players' `names` or a
 * `language`, get the events in words too. */
export interface GetEvents {
  type: "get_events";
  id?: number | string | null;
  language?: string | null;
  game: number;
  player: number | null;
  since?: number | null;
  revision?: number | null;
  names?: string[] | null;
}

/** Get the `Prompt` of `player`, with the players' `names`, in a `language`. */
export interface GetPrompt {
  type: "get_prompt";
  id?: number | string | null;
  language?: string | null;
  game: number;
  player: number | null;
  names?: string[] | null;
}

export type RenderForm = "text" | "svg" | "record";

/** Get the view of `player` `Rendered`, with the players' `names`, in a `language`. */
export interface Render {
  type: "render";
  id?: number | string | null;
  language?: string | null;
  game: number;
  player: number | null;
  form: RenderForm;
  names?: string[] | null;
}

export type BotName = "random" | "heuristic" | "policy" | "search";

/** Get a bot's `Choice` for the player to act. It changes nothing; send it back with `act`. A
 * `level`, from 1 to 10, weakens the bot `policy`, which is level 10. */
export interface AskBot {
  type: "ask_bot";
  id?: number | string | null;
  simulations?: number | null;
  seconds?: number | null;
  seed?: number | string | null;
  game: number;
  bot: BotName;
  level?: number | null;
}

/** Get the exact `Odds` that `player` can work out; `null` is a spectator. */
export interface GetOdds {
  type: "get_odds";
  id?: number | string | null;
  game: number;
  player: number | null;
}

/** Get the `Chances` as `player` sees them now, or saw them at `ply`; `null` is a spectator. */
export interface GetChances {
  type: "get_chances";
  id?: number | string | null;
  game: number;
  player: number | null;
  ply?: number | null;
}

/** Get a `Hint` for `player`, who must be to act. With a `language`, it also has a `text`. */
export interface GetHint {
  type: "get_hint";
  id?: number | string | null;
  language?: string | null;
  simulations?: number | null;
  seconds?: number | null;
  seed?: number | string | null;
  game: number;
  player: number | null;
}

/** Get a `Review` of the decisions of `player`, from ply `since` to just before `until`. With a
 * `language`, each decision also has a `text`. */
export interface GetReview {
  type: "get_review";
  id?: number | string | null;
  language?: string | null;
  simulations?: number | null;
  seconds?: number | null;
  seed?: number | string | null;
  game: number;
  player: number;
  since?: number | null;
  until?: number | null;
}

/** Each player's tricks and bid in one round. A bid is a card, or just its value. */
export interface ScoredRound {
  tricks_won: number[];
  bids: (number | Card)[];
}

/** Get the `Scores` after these `rounds`, of which `leader` led the first. It opens no game. */
export interface Score {
  type: "score";
  id?: number | string | null;
  rules: Setup;
  rounds?: ScoredRound[] | null;
  leader?: number | null;
}

/** Follow a game that is dealt elsewhere, and get its `Status` under a new game number. Give the
 * `rules`, the `player` (`null` is a spectator) and any `events`; or just a `view`. */
export interface Track {
  type: "track";
  id?: number | string | null;
  rules?: Setup | null;
  player?: number | null;
  leader?: number | null;
  events?: Event[] | null;
  view?: View | null;
}

/** The cards of one seat's row, from its high end. */
export interface Hand {
  seat: number;
  cards: Card[];
}

/** Tell a tracked game a round's colors, as `backs[seat][slot]`, and get its `Status`. Under
 * `sorter_recall`, `known` has the rows that its player sorted. */
export interface TrackBacks {
  type: "track_backs";
  id?: number | string | null;
  game: number;
  backs: Color[][];
  known?: Hand[] | null;
}

/** Tell a tracked game an action and the `values` that it showed, and get its `Status`. With a
 * `language`, the `message` of an illegal action is a sentence for the player. */
export interface TrackAction {
  type: "track_action";
  id?: number | string | null;
  language?: string | null;
  game: number;
  action: Action;
  values?: number[] | null;
}

export type Command = Hello | NewGame | Act | Rewind | GetHands | Arrange | GetSave | Load | Close | GetView | GetEvents | GetPrompt | Render | AskBot | GetOdds | GetChances | GetHint | GetReview | Score | Track | TrackBacks | TrackAction;

/** The library's version, and the commands, bots and languages that this host has. */
export interface Greeting {
  type: "hello";
  version: string;
  commands: string[];
  bots: BotName[];
  languages: string[];
}

/** Where a game stands. `to_act` is `null` once it is over. While a round `is_sorting`, or a
 * tracked game `needs_deal`, `to_act` is the next leader. */
export interface Status {
  type: "status";
  game: number;
  ply: number;
  revision: number;
  event_count: number;
  to_act: number | null;
  is_sorting: boolean;
  needs_deal: boolean;
}

/** The rows that wait for a player to sort them, for that player alone. */
export interface Hands {
  type: "hands";
  hands: Hand[];
}

/** The text of a save, to be written to a file. It is the host's secret. */
export interface Saved {
  type: "saved";
  save: string;
}

/** Events in order, for one viewer. If words were asked for, `texts` has a sentence for each. */
export interface Events {
  type: "events";
  events: Event[];
  texts?: string[] | null;
}

/** A view as text, as an SVG document, or as the record of the game so far. */
export interface Rendered {
  type: "rendered";
  text: string;
}

/** A bot's action, with the other fields that `act` needs. */
export interface Choice {
  type: "choice";
  player: number;
  ply: number;
  revision: number;
  action: Action;
}

/** A value that a card could have, and the chance that it does. */
export interface ValueChance {
  value: number;
  chance: number;
}

/** The values that each card could have, as `rows[seat][slot]`, from the highest down. */
export interface Odds {
  type: "odds";
  ply: number;
  revision: number;
  rows: ValueChance[][][];
}

/** Each player's chance of winning the game, after `ply` actions. They add up to 1. */
export interface Chances {
  type: "chances";
  ply: number;
  revision: number;
  chances: number[];
}

/** The points and the chance of a hit that an action is expected to bring this round.
 * `standard_error` is that of `points`, and `null` below two simulations. `is_close` says that
 * this action may be as good as the preferred one. `lead` is the points expected over the
 * average opponent, and `trick_chance` the chance that the player's own seat takes the trick in
 * play. `is_sure_win` says that the action is proved to win the game. */
export interface Estimate {
  action: Action;
  points: number;
  hit_chance: number;
  simulations: number;
  standard_error: number | null;
  is_close: boolean;
  lead: number;
  trick_chance: number;
  is_sure_win: boolean;
}

/** An estimate for each legal action, with the one that the search prefers first. */
export interface Hint {
  type: "hint";
  ply: number;
  revision: number;
  estimates: Estimate[];
  text?: string | null;
}

/** The verdict on the action that a player took after `ply` actions. `best` is what a hint would
 * prefer. `played` lost `loss` points to it, against the average opponent. `standard_error` is
 * that of `loss`, or `null` below two simulations. `is_mistake` says that the decision is worth
 * showing to the player, and `gave_up_win` that it threw away a sure win. */
export interface Decision {
  ply: number;
  played: Action;
  best: Action;
  loss: number;
  standard_error: number | null;
  is_mistake: boolean;
  gave_up_win: boolean;
  text?: string | null;
}

/** Each decision that a player made with more than one choice, in order. */
export interface Review {
  type: "review";
  decisions: Decision[];
}

/** A score pad, with `points[round][player]`. `verdict` is `null` before the first round, and
 * `next_leader` once the game is over. */
export interface Scores {
  type: "score_pad";
  points: number[][];
  totals: number[];
  contenders: number[];
  winners: number[];
  is_over: boolean;
  verdict: Verdict | null;
  next_leader: number | null;
}

export type Result = Greeting | Status | Hands | Saved | View | Events | Prompt | Rendered | Choice | Odds | Chances | Hint | Review | Scores;

/** The reply to a command that was carried out. */
export interface Success {
  id: number | string | null;
  ok: true;
  result: Result;
}

/** The reply to a line that changed nothing. `id` is `null` if none could be read. */
export interface Failure<E = ErrorMessage> {
  id: number | string | null;
  ok: false;
  error: E;
}

export type Reply<E = ErrorMessage> = Success | Failure<E>;

/** The result of the command `C`. For example, `ResultOf<GetView>` is `View`. */
export type ResultOf<C extends Pick<Command, "type">> = {
  hello: Greeting;
  new_game: Status;
  act: Status;
  rewind: Status;
  get_hands: Hands;
  arrange: Status;
  get_save: Saved;
  load: Status;
  close: Status;
  get_view: View;
  get_events: Events;
  get_prompt: Prompt;
  render: Rendered;
  ask_bot: Choice;
  get_odds: Odds;
  get_chances: Chances;
  get_hint: Hint;
  get_review: Review;
  score: Scores;
  track: Status;
  track_backs: Status;
  track_action: Status;
}[C["type"]];

/** An error of the library's own, whose `details` narrow by its `code`. The host gives no other,
 * so its replies may be read as `Reply<KnownError>`. */
export type KnownError = { type: "error"; message: string } & (
  | { code: "game_over"; details: {} }
  | { code: "bad_two_player"; details: {} }
  | { code: "bad_seed"; details: {} }
  | { code: "too_late"; details: {} }
  | { code: "still_sorting"; details: {} }
  | { code: "stale_ply"; details: { ply: number; revision: number } }
  | { code: "not_your_turn"; details: { player: number | null; to_act: number } }
  | { code: "wrong_phase"; details: { phase: Phase; is_sorting?: boolean } }
  | { code: "no_such_slot"; details: { slot: number; allowed: number[] } }
  | { code: "card_gone"; details: { slot: number; allowed: number[] } }
  | { code: "cannot_lead_highest"; details: { slot: number; allowed: number[] } }
  | { code: "not_peeked"; details: { slot: number; allowed: number[] } }
  | { code: "must_follow"; details: { slot: number; allowed: number[]; color: Color } }
  | { code: "not_adjacent"; details: { left: number; right: number; allowed: number[] } }
  | { code: "bad_players"; details: { players: number } }
  | { code: "bad_rounds"; details: { rounds?: number; max_extra_rounds?: number } }
  | { code: "bad_bonus"; details: { bid_bonus: number } }
  | { code: "bad_leader"; details: { leader: number } }
  | { code: "bad_deal"; details: { place: string } }
  | { code: "bad_score"; details: { place: string } }
  | { code: "bad_json"; details: { place: string } }
  | { code: "repeated_key"; details: { place: string } }
  | { code: "bad_value"; details: { place: string } }
  | { code: "not_sorter"; details: { seat: number; player: number; allowed: number[] } }
  | { code: "newer_version"; details: { place: string; version: number } }
  | { code: "too_large"; details: { place?: string } }
  | { code: "too_deep"; details: {} }
  | { code: "too_many_games"; details: {} }
  | { code: "not_known"; details: {} }
  | { code: "internal_error"; details: {} }
  | { code: "no_such_game"; details: { game: number } }
  | { code: "bad_argument"; details: { place: string; most: number | null } }
  | { code: "impossible_backs"; details: { color?: Color; expected?: number; given?: number; seat?: number } }
  | { code: "impossible_value"; details: { seat: number; slot: number; allowed: number[] } }
  | { code: "wrong_values"; details: { expected: number; seat?: number } }
  | { code: "out_of_order"; details: { expected?: number } }
  | { code: "wrong_event"; details: { index: number } }
);

export type InternalError = Extract<KnownError, { code: "internal_error" }>;
