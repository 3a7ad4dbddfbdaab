import { readStoredJson, writeStored } from "../app/storage";
import { traitsOf, type Variant, VARIANT_NAMES } from "../lobby/variants";
import { range } from "../protocol/cards";
import { LEVEL_ACCURACY, type QuickMatch, VARIANTS } from "../protocol/generated";

export type BotLevel = keyof typeof LEVEL_ACCURACY;

interface Choice {
  /** Without one, the bots are easy and medium. */
  level: BotLevel | null;
  players: number;
  game: "recommended" | "base" | Variant;
}

export const LEVELS = Object.keys(LEVEL_ACCURACY) as BotLevel[];
export const GAMES: Choice["game"][] = ["recommended", "base", ...VARIANT_NAMES];
export const playerCounts = (game: string): number[] => range(2, traitsOf(game).most_players);

/** Whatever is missing or out of range becomes the nearest that can be played. */
function playable({ level, players = 4, game }: Partial<Choice>): Choice {
  const known = GAMES.find((each) => each === game) ?? "recommended";
  const counts = playerCounts(known);
  return {
    level: LEVELS.find((each) => each === level) ?? null,
    players: counts.includes(players) ? players : Math.min(traitsOf(known).most_players, players > 4 ? Infinity : 4),
    game: known,
  };
}

/** What Play now starts on this device. */
class QuickChoice {
  #choice = $state.raw(playable(readStoredJson<Partial<Choice>>("quick") ?? {}));

  get current(): Choice {
    return this.#choice;
  }

  get match(): QuickMatch {
    const { level, players, game } = this.#choice;
    const part = game in VARIANTS ? VARIANTS[game as Variant].part : "dealing";
    return { level, players, dealing: "recommended", placing: "base", turns: "base", [part]: game };
  }

  change(changes: Partial<Choice>): void {
    this.#choice = playable({ ...this.#choice, ...changes });
    writeStored("quick", JSON.stringify(this.#choice));
  }

  /** The level that the server finds the player ready for, if it is above the one that they play. */
  stepUp(readyFor: string | null | undefined): BotLevel | undefined {
    return LEVELS.slice(LEVELS.indexOf(this.#choice.level ?? "medium") + 1).find((level) => level === readyFor);
  }
}

export const quickChoice = new QuickChoice();
