import type { Board, Prompt, Verdict, OptionValue } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";

export const tenths = (bullheads: number): string => bullheads.toFixed(1).replace("-0.0", "0.0").replace("-", "−");

export const signed = (bullheads: number): string => (bullheads >= 0.05 ? "+" : "") + tenths(bullheads);

/** Never rounded to a certainty. */
const percent = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;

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

/** What an option risks in this turn, in a few words. */
export function riskOf({ sixth, sixth_row, too_low, this_turn }: OptionValue): string {
  if (sixth > too_low) return t.study.risks.sixth(percent(sixth), (sixth_row ?? 0) + 1);
  if (too_low) return t.study.risks.tooLow(percent(too_low));
  return this_turn ? t.study.risks.now(tenths(this_turn)) : t.study.risks.none;
}

export const lossOf = (options: OptionValue[], place: number): number =>
  (options[place]?.bullheads ?? 0) - (options[0]?.bullheads ?? 0);

export function reasonFor({ position, options, made, mistake }: Verdict): string {
  const [ours, best] = [options[made], options[0]];
  if (!ours || !best || !mistake) return "";
  const { reasons } = t.study;
  const [name, other] = [moveName(position.prompt.kind, ours.picks), moveName(position.prompt.kind, best.picks)];
  const risk = percent(Math.min(1, best.sixth + best.too_low));
  const instead = risk ? reasons.lessRisky(other, risk, tenths(best.this_turn)) : reasons.safe(other);
  switch (mistake) {
    case "sixth":
      return reasons.sixth(name, percent(ours.sixth), (ours.sixth_row ?? 0) + 1, instead);
    case "too_low":
      return reasons.tooLow(name, percent(ours.too_low), instead);
    case "dearer":
      return reasons.dearer(name, tenths(ours.this_turn), other, tenths(best.this_turn));
    case "later":
      return reasons.later(name, tenths(ours.later), other, tenths(best.later));
  }
}
