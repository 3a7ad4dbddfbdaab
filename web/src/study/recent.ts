import { readStored, writeStored } from "../app/storage";
import type { Board, RuleSet } from "../protocol/generated";

const MOST_KEPT = 20;

/** A match that this browser played. */
export interface Played {
  match: string;
  seat: number;
  at: number;
  rules: RuleSet;
  totals: number[];
}

export function recentMatches(): Played[] {
  try {
    return JSON.parse(readStored("recent") ?? "[]").filter((played: Partial<Played>) => played.rules && played.totals);
  } catch {
    return [];
  }
}

export function noteMatch({ record, rules, players }: Board, seat: number): void {
  const earlier = recentMatches();
  if (!record || earlier.some(({ match }) => match === record)) return;
  const played = { match: record, seat, at: Date.now(), rules, totals: players.map(({ total }) => total) };
  writeStored("recent", JSON.stringify([played, ...earlier].slice(0, MOST_KEPT)));
}
