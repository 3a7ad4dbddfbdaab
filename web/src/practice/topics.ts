import type { Lesson } from "../protocol/generated";

export type LessonCode = Exclude<Lesson["code"], "unclear">;
export type Topic = LessonCode | "traps";

/** The guide's pages, in reading order. */
export const BASICS: Topic[] = [
  "sixth_card",
  "wait",
  "too_low",
  "take_now",
  "dear_row",
  "play_now",
  "other_card",
  "traps",
];
export const FOR_VARIANTS: Topic[] = ["dear_order", "cards_left", "keep_it", "pile_it", "costly_pick"];
export const TOPICS = [...BASICS, ...FOR_VARIANTS];
