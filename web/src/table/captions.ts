import { type Board, type Prompt, ROW_COUNT, type Step } from "../protocol/generated";
import { nameAt, narrate } from "../animation/narration";
import type { Scene } from "../animation/scene";
import type { Playback } from "../animation/playback.svelte";
import { t } from "../i18n/i18n.svelte";

export function describe({ card, spots, fits }: Step): string {
  const [spot] = spots;
  if (!spot) return "";
  if (!fits && spots.length > 1) return t.preview.nowhere(card);
  if (spots.length > 1) return t.preview.either(card, ...(spots.map(({ row }) => row + 1) as [number, number]));
  return spot.takes ? t.preview.takes(card, spot.row + 1, spot.takes) : t.preview.lands(card, spot.row + 1);
}

/** A match's first turn also tells the aim, for those who came straight to the table. */
export function instruction(prompt: Prompt, { deal, turn, pool, players, rules }: Board): string {
  switch (prompt.kind) {
    case "row":
      return (prompt.previews[0]?.steps[0]?.fits ? t.ask.eitherRow : t.ask.takeRow)(prompt.card ?? 0);
    case "draft":
      return t.ask.draft(Math.ceil((pool.length - ROW_COUNT) / players.length));
    case "keep":
      return t.ask.keep(prompt.most);
    case "play":
      if (!prompt.least) return t.ask.second;
      if (!rules.turns) return t.ask.oneOrTwo;
      return (deal || turn ? t.ask.play : t.ask.opening)(prompt.least);
    default:
      return t.ask[prompt.kind];
  }
}

/** What is going on, for someone who has nothing to answer. */
export function statusLine(playback: Playback, { board, news }: Scene): string {
  if (playback.busy || playback.repeating) return news ? narrate(news, board) : "";
  if (board.winners.length) return winnersOf(board);
  const { seats = [], kind } = playback.waiting ?? {};
  if (!kind || !seats.length) return "";
  const names = seats.map((seat) => nameAt(board, seat));
  return names.length > 3 ? t.waiting.many(names.length) : t.waiting[kind](names);
}

export const winnersOf = (board: Board): string => t.results.wins(board.winners.map((seat) => nameAt(board, seat)));

/** "Deal 2/3" and "Turn 4/10" */
export function progressOf({ deal, turn, rules, pool }: Board): string[] {
  const dealing = rules.deals === 1 ? [] : [t.table.deal(Math.max(0, deal) + 1, rules.deals)];
  return [...dealing, pool.length ? t.table.draft : t.table.turn(Math.max(0, turn) + 1, rules.turns)];
}
