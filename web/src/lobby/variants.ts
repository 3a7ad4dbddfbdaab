import { BASE_GAME, type RuleSet, type Settings, VARIANTS } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";

export type Variant = keyof typeof VARIANTS;
export type Game = Pick<Settings, "dealing" | "placing" | "turns" | "deals" | "target">;

export type Traits = { [Trait in keyof typeof BASE_GAME]: (typeof BASE_GAME | (typeof VARIANTS)[Variant])[Trait] };

export const VARIANT_NAMES = Object.keys(VARIANTS) as Variant[];

const PLAIN: Game = { dealing: "recommended", placing: "base", turns: "base", deals: 1, target: null };

export const PRESETS = {
  quick: PLAIN,
  classic: { ...PLAIN, deals: null, target: 66 },
  duel: { ...PLAIN, dealing: "logic" },
} satisfies Record<string, Game>;

export const variantsOf = (rules: RuleSet): Variant[] =>
  VARIANT_NAMES.filter((variant) => rules.variants.includes(variant));

/** The traits of a variant on its own. A choice that is no variant, such as "base", has the base game's. */
export const traitsOf = (choice: string) => (choice in VARIANTS ? VARIANTS[choice as Variant] : BASE_GAME);

/** The traits of a whole rule set. No two of its variants change the same one. */
export function traitsIn(rules: RuleSet): Traits {
  const changes = variantsOf(rules).flatMap((variant) =>
    Object.entries(VARIANTS[variant]).filter(([trait, value]) => BASE_GAME[trait as keyof Traits] !== value),
  );
  return { ...BASE_GAME, ...Object.fromEntries(changes) };
}

/** The variants that replace one part of the rules. */
export const variantsFor = (part: "dealing" | "placing" | "turns"): Variant[] =>
  VARIANT_NAMES.filter((variant) => VARIANTS[variant].part === part);

/** Why this many can't play the choice, or nothing. */
export function whyNot(choice: string, players: number): string {
  const most = traitsOf(choice).most_players;
  return players > most ? t.lobby.tooMany(t.variants[choice as Variant].name, most, players) : "";
}

export function whyNotStart(rules: RuleSet, players: number): string {
  if (players < 2) return t.lobby.tooFew;
  return rules.variants.map((variant) => whyNot(variant, players)).find(Boolean) ?? "";
}

/** "Tactical + Expert" */
export const gameOf = (rules: RuleSet): string =>
  variantsOf(rules)
    .map((variant) => t.variants[variant].name)
    .join(" + ") || t.lobby.baseGame;

/** "Tactical + Expert · to 66 bullheads" */
export const titleOf = (rules: RuleSet): string => `${gameOf(rules)} · ${t.lobby.length(rules.deals, rules.target)}`;

/** A rough guess, from how many decisions a match has and how many of them are made one after another. */
export function minutesFor({ dealing, placing, turns, deals, target }: Game, seated: number): number {
  const players = Math.max(2, seated);
  const [{ drafts, passes_hands }, { both_ends }] = [traitsOf(dealing), traitsOf(placing)];
  const deal = secondsForDeal(turns, players) * (both_ends ? 1.3 : 1);
  const draft = drafts ? 3 * players * traitsOf(turns).hand_size : 0;
  const count = Math.min(deals ?? Infinity, target ? Math.ceil(target / 16) : Infinity);
  const total = passes_hands ? draft + players * deal : count * (draft + deal);
  return total > 900 ? 5 * Math.round(total / 300) : Math.round(total / 60);
}

function secondsForDeal(turns: string, players: number): number {
  const { one_seat_a_turn, plays_face_up, cards_a_turn } = traitsOf(turns);
  if (one_seat_a_turn) return 110 * players;
  if (plays_face_up) return 40 + 65 * players;
  return cards_a_turn > 1 ? 110 + 40 * players : 130 + 12 * players;
}
