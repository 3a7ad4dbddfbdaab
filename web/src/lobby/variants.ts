import { MOST_PLAYERS, MOST_SEATS, type RuleSet, type Settings } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";

export type Variant = keyof typeof MOST_PLAYERS;
export type Game = Pick<Settings, "dealing" | "placing" | "turns" | "deals" | "target">;

export const VARIANTS = Object.keys(MOST_PLAYERS) as Variant[];

const PLAIN: Game = { dealing: "recommended", placing: "base", turns: "base", deals: 1, target: null };

export const PRESETS = {
  quick: PLAIN,
  classic: { ...PLAIN, deals: null, target: 66 },
  duel: { ...PLAIN, dealing: "logic" },
} satisfies Record<string, Game>;

export const variantsOf = (rules: RuleSet): Variant[] => VARIANTS.filter((variant) => rules.variants.includes(variant));

export const mostPlayers = (choice: string): number => MOST_PLAYERS[choice as Variant] ?? MOST_SEATS;

/** Why this many can't play the choice, or nothing. */
export function whyNot(choice: string, players: number): string {
  return players > mostPlayers(choice)
    ? t.lobby.tooMany(t.variants[choice as Variant].name, mostPlayers(choice), players)
    : "";
}

export function whyNotStart(rules: RuleSet, players: number): string {
  if (players < 2) return t.lobby.tooFew;
  return rules.variants.map((variant) => whyNot(variant, players)).find(Boolean) ?? "";
}

/** "Tactical + Expert · To 66" */
export function titleOf(rules: RuleSet): string {
  const names = variantsOf(rules).map((variant) => t.variants[variant].name);
  return `${names.join(" + ") || t.lobby.baseGame} · ${t.lobby.length(rules.deals, rules.target)}`;
}

/** A rough guess, from how many decisions a match has and how many of them are made one after another. */
export function minutesFor({ dealing, placing, turns, deals, target }: Game, seated: number): number {
  const players = Math.max(2, seated);
  const seconds = { base: 130 + 12 * players, open: 40 + 65 * players, speed: 110 + 40 * players, hand: 110 * players };
  const deal = seconds[turns] * (placing === "expert" ? 1.3 : 1);
  const draft = 3 * players * (turns === "speed" || turns === "hand" ? 14 : 10);
  const count = Math.min(deals ?? Infinity, target ? Math.ceil(target / 16) : Infinity);
  const total = dealing === "tournament" ? draft + players * deal : count * (deal + (dealing === "logic" ? draft : 0));
  return total > 900 ? 5 * Math.round(total / 300) : Math.round(total / 60);
}
