// Written by scripts/generate_protocol.py from the server's models. Don't edit.

export type JsonValue = unknown;

export interface Protocol {
  first: Enter | Open;
  later:
    | Join
    | RequestSeat
    | WithdrawRequest
    | SettleRequest
    | Sit
    | AddBot
    | AddHostedBot
    | Remove
    | Reseat
    | NameHost
    | Configure
    | Start
    | Clear
    | Answer
    | TakeBack
    | Select
    | Queue
    | StandIn
    | ComeBack
    | TakeOver
    | GrantTakeOver
    | Pause
    | Skip
    | React
    | Ping;
  server: Update | Refusal | Reaction | Signal;
  addresses: Addresses;
  me: Me;
  my_room: MyRoom;
  my_matches: MyMatches;
  link_code: LinkCode;
  recovery_code: RecoveryCode;
  sign_in_preview: SignInPreview;
  summary: Summary;
  progress: Progress;
  puzzle: Puzzle;
  repetition: Repetition;
  daily: Daily;
  replay: Replay;
  review: ReviewBegan | Verdict | ScoreBreakdown;
  advice: Advice;
  examples: Examples;
  exercise: ExerciseState;
  error: StudyErrorBody;
}
export interface Enter {
  token: string;
  release: string;
  screen: boolean;
  type: "enter";
  code: string;
}
/**
 * Opens a new room and joins it. With a `match` or a `daily` deal, play starts at once.
 */
export interface Open {
  token: string;
  release: string;
  screen: boolean;
  type: "open";
  join: Join;
  quick: boolean;
  match: QuickMatch | null;
  daily: number | null;
}
/**
 * Enter the room. A player gets a seat in the next match if there is one.
 */
export interface Join {
  type: "join";
  name: string;
  purpose: "play" | "watch" | "screen";
}
/**
 * What Play now starts.
 */
export interface QuickMatch {
  level: ("random" | "easy" | "medium" | "hard" | "master") | null;
  players: number;
  dealing: "recommended" | "base" | "tactical" | "logic" | "tournament";
  placing: "base" | "expert";
  turns: "base" | "open" | "speed" | "hand";
}
/**
 * Ask to carry on as a member, from a new device.
 */
export interface RequestSeat {
  type: "request_seat";
  member: number;
}
export interface WithdrawRequest {
  type: "withdraw_request";
}
/**
 * The host's answer to a request, or that of the person whose seat it is.
 */
export interface SettleRequest {
  type: "settle_request";
  request: number;
  grant: boolean;
}
/**
 * Play in the next match, or only watch it.
 */
export interface Sit {
  type: "sit";
  seated: boolean;
}
export interface AddBot {
  type: "add_bot";
  level: "random" | "easy" | "medium" | "hard" | "master";
}
/**
 * One that the server's operator has added. The server refuses any other name before the room sees it.
 */
export interface AddHostedBot {
  type: "add_hosted_bot";
  name: string;
}
/**
 * Remove a member, or oneself.
 */
export interface Remove {
  type: "remove";
  member: number;
}
export interface Reseat {
  type: "reseat";
  member: number;
  place: number;
}
/**
 * From the host this takes effect at once. From anyone else, the host has time to object.
 *
 * The host objects by naming themselves, and whoever claimed the room gives that up by naming the host.
 */
export interface NameHost {
  type: "name_host";
  member: number;
}
export interface Configure {
  type: "configure";
  changes: {
    [k: string]: JsonValue;
  };
}
export interface Start {
  type: "start";
}
/**
 * Go back to the lobby, giving up a match that is still running.
 */
export interface Clear {
  type: "clear";
}
/**
 * Answer a prompt. Between deals, no picks say that the player is ready.
 */
export interface Answer {
  type: "answer";
  prompt: number;
  /**
   * @maxItems 5
   */
  picks: number[];
}
export interface TakeBack {
  type: "take_back";
  prompt: number;
}
/**
 * Say what to play if the turn timer runs out. None leaves that to a bot.
 */
export interface Select {
  type: "select";
  prompt: number;
  picks: number[] | null;
}
/**
 * Name the cards to draft next, best first.
 */
export interface Queue {
  type: "queue";
  /**
   * @maxItems 104
   */
  cards: number[];
}
/**
 * Let a bot play a seat until its player comes back.
 */
export interface StandIn {
  type: "stand_in";
  seat: number;
}
export interface ComeBack {
  type: "come_back";
}
/**
 * Take a bot's seat in the running match, or wait for it. With no seat, stop waiting.
 */
export interface TakeOver {
  type: "take_over";
  seat: number | null;
}
/**
 * The host says whether a newcomer may have the seat that they want without waiting for the next deal.
 */
export interface GrantTakeOver {
  type: "grant_take_over";
  member: number;
  seat: number;
  grant: boolean;
}
export interface Pause {
  type: "pause";
  paused: boolean;
}
/**
 * Cut the animation short.
 */
export interface Skip {
  type: "skip";
}
export interface React {
  type: "react";
  emoji: "😂" | "😱" | "👏" | "😈" | "🙏" | "🐮";
}
/**
 * A heartbeat. A page can't see the socket's own pings, and has to know when a woken phone's socket is dead.
 */
export interface Ping {
  type: "ping";
}
/**
 * The parts that have changed. With `log`, the beats of the deal so far, it is a whole view.
 */
export interface Update {
  type: "update";
  room?: Room;
  you?: You;
  board?: Board | null;
  waiting?: Waiting | null;
  online?: number[];
  beats?: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
  log?: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
  animation?: Animation | null;
}
export interface Room {
  code: string;
  members: Member[];
  lineup: number[];
  host: number | null;
  claim: HostClaim | null;
  requests: SeatRequest[];
  wanted: WantedSeat[];
  changes: SeatChange[];
  settings: Settings;
  rules: RuleSet;
  playing: boolean;
  standings: Standing[];
  performances: SeatPerformance[] | null;
  daily: number | null;
}
export interface Member {
  id: number;
  role: "person" | "bot" | "screen";
  name: string;
  look: number;
  face: number | null;
  level: ("random" | "easy" | "medium" | "hard" | "master") | null;
  hosted: string | null;
}
export interface HostClaim {
  member: number;
  ms: number;
}
export interface SeatRequest {
  id: number;
  member: number;
  word: string;
  ms: number;
  host_agreed: boolean;
  holder_agreed: boolean;
}
/**
 * A member waits for a bot's seat, which is theirs at the next deal.
 */
export interface WantedSeat {
  member: number;
  seat: number;
  bot: string;
  grantable: boolean;
  put_off: boolean;
}
/**
 * A person's seat `moved` to another device, or the seat of `previous` was `taken` from a bot or `left` to one.
 */
export interface SeatChange {
  id: number;
  kind: "moved" | "taken" | "left";
  name: string;
  previous: string;
}
export interface Settings {
  dealing: "recommended" | "base" | "tactical" | "logic" | "tournament";
  placing: "base" | "expert";
  turns: "base" | "open" | "speed" | "hand";
  deals: number | null;
  target: number | null;
  starter: number | null;
  speed: "relaxed" | "normal" | "fast";
  timer: number | null;
  no_hurry_hours: number | null;
  tracker: boolean;
  preview: boolean;
  coach: boolean;
  locked: boolean;
}
/**
 * The rules for this many players, with the `Traits` that the page draws by.
 */
export interface RuleSet {
  variants: string[];
  deals: number | null;
  target: number | null;
  lowest: number;
  highest: number;
  hand_size: number;
  cards_a_turn: number;
  turns: number | null;
  hand_limit: number | null;
  pile_limit: number | null;
  both_ends: boolean;
  lead_marker: boolean;
}
export interface Standing {
  member: Member;
  matches: number;
  wins: number;
  bullheads: number;
  performance: Performance | null;
}
export interface Performance {
  accuracy: number | null;
  luck: number;
}
export interface SeatPerformance {
  accuracy: number | null;
  luck: number;
  seat: number;
}
export interface You {
  member: number | null;
  request: number | null;
  lost_seat: LostSeat | null;
  hosts: boolean;
  may_skip: boolean;
  coached: boolean;
  last_match: LastMatch | null;
  free_at_once: number[];
  held_a_hand: boolean;
  seat: number | null;
  hand: number[];
  chosen: Chosen | null;
  prompt: Prompt | null;
  queue: number[];
}
export interface LostSeat {
  member: number;
  may_take_back: boolean;
}
/**
 * The room's latest finished match, and the seat in which this member ended it.
 */
export interface LastMatch {
  record: string;
  seat: number | null;
}
/**
 * A face-down choice, which can still be taken back.
 */
export interface Chosen {
  prompt: number;
  cards: number[];
}
export interface Prompt {
  id: number;
  kind: ("draft" | "play" | "row" | "first" | "keep") | "ready";
  choices: number[];
  least: number;
  most: number;
  card: number | null;
  previews: Preview[];
}
/**
 * What a pick would do to the rows as they stand.
 */
export interface Preview {
  pick: number;
  steps: Step[];
  then: Step[];
}
export interface Step {
  card: number;
  spots: Spot[];
  fits: boolean;
}
/**
 * A place where a card may land.
 */
export interface Spot {
  row: number;
  place: number;
  takes: number;
  sixth: boolean;
}
export interface Board {
  match: number;
  rules: RuleSet;
  players: Player[];
  deal: number;
  turn: number;
  leader: number | null;
  rows: number[][];
  pool: number[];
  face_up: SeatCard[];
  taken: number[];
  out: number[] | null;
  sheets: Sheet[];
  deal_over: boolean;
  ending: Ending | null;
  winners: number[];
  record: string | null;
}
export interface Player {
  member: Member;
  away: boolean;
  total: number;
  scores: number[];
  hand_size: number;
  known_hand: number[];
  pile_size: number;
  pile_bullheads: number;
  hand_bullheads: number | null;
}
export interface SeatCard {
  seat: number;
  card: number;
}
export interface Sheet {
  cards: number[];
  seats: number[];
  scores: number[];
}
/**
 * Why a deal without a fixed number of turns has ended, and in whose turn.
 */
export interface Ending {
  seat: number;
  reason: "empty_hand" | "full_pile" | "out_of_turns";
}
/**
 * Whom the room waits for. Times are in milliseconds from now, so that no device's clock matters.
 */
export interface Waiting {
  id: number;
  kind: ("draft" | "play" | "row" | "first" | "keep") | "ready" | null;
  seats: number[];
  next: number | null;
  done: number[];
  opens_in: number;
  stand_in_in: number;
  time_left: number | null;
  paused: boolean;
}
export interface PlainBeat {
  ms: number;
  type: "deal" | "count" | "score";
}
export interface RowsBeat {
  ms: number;
  type: "rows";
  rows: number[][];
}
export interface TurnBeat {
  ms: number;
  type: "turn";
  turn: number;
  leader: number | null;
}
export interface RevealBeat {
  ms: number;
  type: "reveal";
  plays: SeatCard[];
}
export interface CardBeat {
  ms: number;
  seat: number;
  card: number;
  type: "draft" | "play";
}
export interface PassBeat {
  ms: number;
  type: "pass";
  seat: number;
}
export interface TakeBeat {
  ms: number;
  seat: number;
  card: number;
  type: "take";
  row: number;
  cards: number[];
  piled: boolean;
  sixth: boolean;
  stampede: boolean;
  trap: SeatCard | null;
}
export interface PlaceBeat {
  ms: number;
  seat: number;
  card: number;
  type: "place";
  row: number;
  rows: number[][];
}
export interface KeepBeat {
  ms: number;
  type: "keep";
  seat: number;
  kept: number[];
  piled: number[];
}
/**
 * What the other pages are in the middle of showing: the last beats of the log, and the board before them.
 */
export interface Animation {
  before: Board;
  beats: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
}
export interface Refusal {
  type: "refusal";
  reason:
    | "bad_message"
    | "both_playing"
    | "busy"
    | "daily_deal"
    | "held_another_hand"
    | "host_only"
    | "illegal_move"
    | "match_running"
    | "name_empty"
    | "name_long"
    | "name_taken"
    | "no_free_code"
    | "no_people"
    | "no_such_bot"
    | "no_such_member"
    | "no_such_room"
    | "not_a_bot"
    | "not_a_member"
    | "not_alone"
    | "not_seated"
    | "not_signed_in"
    | "not_stored"
    | "room_damaged"
    | "room_full"
    | "room_loading"
    | "room_locked"
    | "seat_wanted"
    | "seats_full"
    | "too_few_players"
    | "too_many_players"
    | "too_many_requests"
    | "too_many_sockets"
    | "too_often"
    | "too_soon"
    | "wrong_date"
    | "wrong_sign_in_code";
  params: {
    [k: string]: string | number;
  };
}
export interface Reaction {
  type: "reaction";
  member: number;
  emoji: "😂" | "😱" | "👏" | "😈" | "🙏" | "🐮";
}
/**
 * `outdated` tells a page from another release to reload itself.
 */
export interface Signal {
  type: "pong" | "outdated";
}
export interface Addresses {
  public: string | null;
  nearby: string[];
}
export interface Me {
  name: string;
  devices: MyDevice[];
  has_recovery_link: boolean;
}
export interface MyDevice {
  id: string;
  label: string;
  created_at: number;
  seen_at: number;
  current: boolean;
}
export interface MyRoom {
  code: string;
  rules: RuleSet;
  others: string[];
  playing: boolean;
  your_turn: boolean;
  asked: boolean;
  seat_lost: boolean;
  stand_in: boolean;
  no_hurry: boolean;
}
export interface MyMatches {
  matches: MyMatch[];
  more: boolean;
}
export interface MyMatch {
  id: string;
  finished_at: number;
  rules: RuleSet;
  players: string[];
  totals: number[];
  seat: number;
  to_the_end: boolean;
  accuracy: number | null;
}
export interface LinkCode {
  code: string;
  seconds: number;
  qr: string[];
}
export interface RecoveryCode {
  code: string;
}
export interface SignInPreview {
  name: string;
  already: boolean;
}
/**
 * For the front page.
 */
export interface Summary {
  accuracy: number | null;
  ready_for: string | null;
  puzzles_due: number;
  daily: "new" | "begun" | "done";
  streak: number;
}
export interface Progress {
  recent: Estimate | null;
  plays_like: string | null;
  choices_missing: number;
  unreviewed: number;
  chart: ChartPoint[];
  matches: number;
  wins: number;
  deals: number;
  bullheads: number;
  rivals: Rival[];
  lessons: LessonCost[];
  lesson_matches: number;
}
export interface Estimate {
  accuracy: number;
  margin: number;
}
export interface ChartPoint {
  finished_at: number;
  matches: number;
  accuracy: number;
  recent: Estimate;
}
export interface Rival {
  name: string;
  matches: number;
  ahead: number;
  behind: number;
}
export interface LessonCost {
  lesson:
    | "sixth_card"
    | "wait"
    | "too_low"
    | "play_now"
    | "take_now"
    | "other_card"
    | "cards_left"
    | "dear_row"
    | "dear_order"
    | "keep_it"
    | "pile_it"
    | "costly_pick"
    | "unclear";
  mistakes: number;
  bullheads: number;
}
export interface Puzzle {
  id: string;
  difficulty: number | null;
  seat: number;
  verdict: Verdict;
  answers: number[];
  log: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
}
export interface Verdict {
  options: OptionValue[];
  method: "estimate" | "sampled" | "exact";
  lesson: Lesson | null;
  type: "verdict";
  number: number;
  position: Position;
  made: number;
  loss: number;
  grade: ("mistake" | "big_mistake") | null;
}
/**
 * As `take6.analysis.OptionValue`.
 */
export interface OptionValue {
  picks: number[];
  bullheads: number;
  sixth: number;
  sixth_row: number | null;
  too_low: number;
  risk: number;
  sure_cost: number | null;
  wins: boolean;
}
/**
 * As `take6.analysis.Lesson`, with the places of the two options that it compares.
 */
export interface Lesson {
  code:
    | "sixth_card"
    | "wait"
    | "too_low"
    | "play_now"
    | "take_now"
    | "other_card"
    | "cards_left"
    | "dear_row"
    | "dear_order"
    | "keep_it"
    | "pile_it"
    | "costly_pick"
    | "unclear";
  worse: number;
  better: number;
  card: number | null;
  cost: number;
  instead: number;
  way: ("sixth" | "too_low" | "left_in_hand") | null;
  row: number | null;
}
/**
 * What one seat sees when it is asked.
 */
export interface Position {
  board: Board;
  hand: number[];
  prompt: Prompt;
}
/**
 * Of one of the player's own mistakes.
 */
export interface Repetition {
  days_until_again: number | null;
}
export interface Daily {
  begun: boolean;
  streak: number;
  results: DailyResults | null;
}
export interface DailyResults {
  own: DailyResult;
  master: DailyResult;
  others: Others;
}
/**
 * As in `take6.storage.daily`, like `Others`.
 */
export interface DailyResult {
  match: string | null;
  bullheads: number | null;
  accuracy: number | null;
  grades: string | null;
}
export interface Others {
  players: number;
  bullheads: number | null;
  accuracy: number | null;
  took_more: number;
  less_accurate: number;
}
export interface Replay {
  deals: number;
  stops: ReplayStep[];
}
/**
 * The board before a drafted card or a turn, with all hands shown, and the beats that lead to the next step.
 */
export interface ReplayStep {
  board: Board;
  beats: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
}
export interface ReviewBegan {
  type: "began";
  decisions: number;
}
/**
 * As `take6.analysis.ScoreBreakdown`. It ends a review.
 */
export interface ScoreBreakdown {
  type: "split";
  before: number;
  par: number;
  hand: number;
  choices: number;
  table: number;
  accuracy: number | null;
  at_stake: number;
}
export interface Advice {
  options: OptionValue[];
  method: "estimate" | "sampled" | "exact";
  lesson: Lesson | null;
  prompt: number;
}
/**
 * How the deal might go on after a lesson's worse move, and after its better one.
 */
export interface Examples {
  lines: ReplayStep[][];
  taken: number[];
}
/**
 * The table after the learner's picks so far, and the beats that the last of them brought.
 */
export interface ExerciseState {
  board: Board;
  hand: number[];
  prompt: Prompt | null;
  beats: (PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat)[];
  passed: boolean;
}
/**
 * Why a request was refused. `detail` is in English, and names the fault in a record.
 */
export interface StudyErrorBody {
  reason: "bad_record" | "too_large" | "unfinished" | "no_coach" | "not_asked" | "failed";
  detail: string;
  fault: RecordFault | null;
}
/**
 * The same fault, for the page to word in other languages. The deal and the move count from 1.
 */
export interface RecordFault {
  kind: "not_a_record" | "newer" | "contents";
  deal: number | null;
  move: number | null;
}

export const BULLHEADS = [
  0, 1, 1, 1, 1, 2, 1, 1, 1, 1, 3, 5, 1, 1, 1, 2, 1, 1, 1, 1, 3, 1, 5, 1, 1, 2, 1, 1, 1, 1, 3, 1, 1, 5, 1, 2, 1, 1, 1,
  1, 3, 1, 1, 1, 5, 2, 1, 1, 1, 1, 3, 1, 1, 1, 1, 7, 1, 1, 1, 1, 3, 1, 1, 1, 1, 2, 5, 1, 1, 1, 3, 1, 1, 1, 1, 2, 1, 5,
  1, 1, 3, 1, 1, 1, 1, 2, 1, 1, 5, 1, 3, 1, 1, 1, 1, 2, 1, 1, 1, 5, 3, 1, 1, 1, 1,
] as const;
export const FULL_ROW = 5 as const;
export const ROW_COUNT = 4 as const;
export const BASE_GAME = {
  most_players: 10,
  drafts: false,
  passes_hands: false,
  both_ends: false,
  hand_size: 10,
  cards_a_turn: 1,
  plays_face_up: false,
  lead_marker: false,
  one_seat_a_turn: false,
  keeps_cards: false,
  hand_penalty: 0,
  hand_limit: null,
  pile_limit: null,
} as const;
export const VARIANTS = {
  tactical: {
    part: "dealing",
    includes: [],
    most_players: 10,
    drafts: false,
    passes_hands: false,
    both_ends: false,
    hand_size: 10,
    cards_a_turn: 1,
    plays_face_up: false,
    lead_marker: false,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  logic: {
    part: "dealing",
    includes: ["tactical"],
    most_players: 10,
    drafts: true,
    passes_hands: false,
    both_ends: false,
    hand_size: 10,
    cards_a_turn: 1,
    plays_face_up: false,
    lead_marker: false,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  tournament: {
    part: "dealing",
    includes: ["logic", "tactical"],
    most_players: 5,
    drafts: true,
    passes_hands: true,
    both_ends: false,
    hand_size: 10,
    cards_a_turn: 1,
    plays_face_up: false,
    lead_marker: false,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  expert: {
    part: "placing",
    includes: [],
    most_players: 10,
    drafts: false,
    passes_hands: false,
    both_ends: true,
    hand_size: 10,
    cards_a_turn: 1,
    plays_face_up: false,
    lead_marker: false,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  open: {
    part: "turns",
    includes: [],
    most_players: 10,
    drafts: false,
    passes_hands: false,
    both_ends: false,
    hand_size: 10,
    cards_a_turn: 1,
    plays_face_up: true,
    lead_marker: true,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  speed: {
    part: "turns",
    includes: [],
    most_players: 7,
    drafts: false,
    passes_hands: false,
    both_ends: false,
    hand_size: 14,
    cards_a_turn: 2,
    plays_face_up: false,
    lead_marker: false,
    one_seat_a_turn: false,
    keeps_cards: false,
    hand_penalty: 0,
    hand_limit: null,
    pile_limit: null,
  },
  hand: {
    part: "turns",
    includes: [],
    most_players: 7,
    drafts: false,
    passes_hands: false,
    both_ends: false,
    hand_size: 14,
    cards_a_turn: 1,
    plays_face_up: true,
    lead_marker: false,
    one_seat_a_turn: true,
    keeps_cards: true,
    hand_penalty: 2,
    hand_limit: 16,
    pile_limit: 20,
  },
} as const;
export const MOST_SEATS = 10 as const;
export const MOST_DEALS = 20 as const;
export const HIGHEST_TARGET = 500 as const;
export const SHORTEST_CODE = 4 as const;
export const LONGEST_CODE = 8 as const;
export const MOST_IMPORTED = 20 as const;
export const LESSONS = 4 as const;
export const LARGEST_UPLOAD = 2097152 as const;
export const MISTAKE = 1.0 as const;
export const LEVEL_ACCURACY = { easy: 18, medium: 47, hard: 71, master: 92 } as const;
export const MOST_DUE_COUNTED = 20 as const;
export const EMOJI = ["😂", "😱", "👏", "😈", "🙏", "🐮"] as const;
