import { traitsIn, variantsOf } from "../lobby/variants";
import { type Board, type Prompt, ROW_COUNT, VARIANTS } from "../protocol/generated";
import type { Beat } from "../protocol/types";
import { nameAt, narrate } from "../animation/narration";
import type { Scene } from "../animation/scene";
import type { Playback } from "../animation/playback.svelte";
import { playsIn } from "../animation/turns";
import { t } from "../i18n/i18n.svelte";

/** For each variant, a sentence on what is different: those about dealing during a draft, and the others after it. */
export function briefOf({ rules, pool }: Board): string {
  const { drafts } = traitsIn(rules);
  const told = variantsOf(rules).filter(
    (variant) => (drafts && VARIANTS[variant].part === "dealing") === pool.length > 0,
  );
  return told.map((variant) => t.variants[variant].brief(rules)).join(" ");
}

/** Whether the match has only begun: this seat has yet to play a card or, for a watcher, someone has. */
export function isOpening({ board, seat, count, plays }: Scene, log: Beat[]): boolean {
  const played = [...plays, ...log.flatMap(playsIn)];
  const seats = new Set(played.map((play) => play.seat));
  return (
    board.deal === 0 &&
    !count &&
    !board.deal_over &&
    (seat === null ? seats.size < board.players.length : !seats.has(seat))
  );
}

/** A match's first turn also tells the aim, for those who came straight to a game whose turns are the usual ones. */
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
      if (deal || turn || variantsOf(rules).some((variant) => VARIANTS[variant].part !== "dealing"))
        return t.ask.play(prompt.least);
      return t.ask.opening;
    default:
      return t.ask[prompt.kind];
  }
}

/** What is going on, for someone who has nothing to answer. */
export function statusLine(playback: Playback, { board, news }: Scene): string {
  if (playback.busy || playback.repeating) return news ? narrate(news, board) : "";
  if (board.winners.length) return winnersOf(board);
  const { seats = [], kind, next = null } = playback.waiting ?? {};
  if (!kind || !seats.length) return "";
  const names = seats.map((seat) => nameAt(board, seat));
  const awaited = names.length > 3 ? t.waiting.many(names.length) : t.waiting[kind](names);
  return next === null ? awaited : `${awaited} · ${t.waiting.next(nameAt(board, next))}`;
}

export const winnersOf = (board: Board): string => t.results.wins(board.winners.map((seat) => nameAt(board, seat)));

/** "Deal 2/3" and "Turn 4/10" */
export function progressOf({ deal, turn, rules, pool }: Board): string[] {
  const dealing = rules.deals === 1 ? [] : [t.table.deal(Math.max(0, deal) + 1, rules.deals)];
  return [...dealing, pool.length ? t.table.draft : t.table.turn(Math.max(0, turn) + 1, rules.turns)];
}
