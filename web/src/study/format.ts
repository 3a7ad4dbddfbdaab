import { traitsIn } from "../lobby/variants";
import type { Advice, Board, Lesson, OptionValue, Prompt, Verdict } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";

export interface Asked {
  prompt: Prompt;
  board: Board;
}

const NEGLIGIBLE = 0.005;

export const tenths = (bullheads: number): string => bullheads.toFixed(1).replace("-0.0", "0.0").replace("-", "−");

/** Below 0 is no worse than random for any purpose, so it isn't shown. */
export const shownAccuracy = (accuracy: number | null | undefined): string =>
  accuracy == null ? "–" : String(Math.max(0, Math.round(accuracy)));

/** Never rounded to a certainty. */
const percent = (chance: number): number => Math.min(99, Math.max(1, Math.round(100 * chance)));

/** Numbers the players who share a name by their seats, as the bots in an arena's record do. */
export function tellApart({ players }: Board): void {
  const names = players.map(({ member }) => member.name);
  for (const [seat, { member }] of players.entries()) {
    if (names.indexOf(member.name) !== names.lastIndexOf(member.name)) member.name += ` (${seat + 1})`;
  }
}

export function moveName(kind: Prompt["kind"], picks: number[]): string {
  const [pick = 0] = picks;
  if (kind === "row") return t.table.rowName(pick + 1);
  if (kind === "first") return t.study.moves.first(pick);
  if (kind === "keep") return t.study.moves.keep(picks);
  return picks.length ? picks.join(" + ") : t.study.moves.pass;
}

/** What an option does or risks in this turn, in a few words. Only what the rules guarantee is said without a chance. */
export function riskOf(option: OptionValue, { prompt, board }: Asked, sampled: boolean): string {
  const { sure_cost, sixth, sixth_row, too_low, risk, picks } = option;
  const { risks } = t.study;
  if (prompt.kind === "draft" || (prompt.kind === "play" && !picks.length)) return "";
  if (prompt.kind === "keep") return risks.piles(sure_cost ?? 0);
  if (sure_cost === 0) return risks.safe;
  if (sure_cost) return (traitsIn(board.rules).keeps_cards ? risks.takesToKeep : risks.takes)(sure_cost);
  if (!sampled) return "";
  if (risk < NEGLIGIBLE) return risks.hardly;
  if (too_low < NEGLIGIBLE) return risks.sixth(percent(risk), sixth_row === null ? null : sixth_row + 1);
  return sixth < NEGLIGIBLE ? risks.tooLow(percent(risk)) : risks.either(percent(risk));
}

/** How many more bullheads an option costs than the one with the fewest. */
export const lossOf = (options: OptionValue[], place: number): number =>
  (options[place]?.bullheads ?? 0) - Math.min(...options.map(({ bullheads }) => bullheads));

export function lessonOf(lesson: Lesson, { options, method }: Advice | Verdict, { prompt, board }: Asked): string {
  const [worse, better] = [options[lesson.worse], options[lesson.better]];
  if (!worse || !better) return "";
  const { lessons, ways } = t.study;
  const { card, row, way, code } = lesson;
  const how = row !== null ? ways.sixthOf(row + 1) : way && ways[way];
  return lessons[code]({
    card: card ?? 0,
    row: (row ?? 0) + 1,
    worse: moveName(prompt.kind, worse.picks),
    better: moveName(prompt.kind, better.picks),
    cost: tenths(lesson.cost),
    whole: method === "exact" && Math.abs(lesson.cost - Math.round(lesson.cost)) < 1e-6,
    how: code === "wait" ? null : how,
    instead: lesson.instead < 0.15 ? null : tenths(lesson.instead),
    prices: [Math.round(lesson.cost), Math.round(lesson.instead)],
    takes: worse.picks.length === 1 ? worse.sure_cost || null : null,
    mayKeep: traitsIn(board.rules).keeps_cards,
    safe: better.sure_cost === 0,
  });
}
