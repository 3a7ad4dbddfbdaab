/** Indexed by a player's look. Each is at least 4.5:1 against the indigo table, so it can also colour a name. */
export const PLAYER_COLOURS = [
  "#FF6B52",
  "#4FB4FF",
  "#FFD93D",
  "#3FC46D",
  "#FF9FCB",
  "#A98BFF",
  "#FF9A2E",
  "#5FE8DC",
  "#C5EE5E",
  "#E4E1DC",
] as const;

export const INK = "#1B1612";
export const CREAM = "#F6ECD4";
export const VERMILION = "#E2482D";
export const AMBER = "#F2B134";
export const BLUE = "#62B0E4";
export const PURPLE = "#9B62D6";

/** A card's colour by its bullheads. */
export const CARD_COLOURS: Record<number, string> = { 1: CREAM, 2: BLUE, 3: AMBER, 5: VERMILION, 7: PURPLE };
