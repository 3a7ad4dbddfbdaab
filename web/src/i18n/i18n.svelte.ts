import { readStored, writeStored } from "../app/storage";
import type { Refusal } from "../protocol/generated";
import { isolatingNames } from "./bidi";
import english, { type Messages } from "./languages/en";

/** Each file in `languages` is one, found at build time. */
export const LANGUAGES = Object.values(
  import.meta.glob<Messages>("./languages/*.ts", { eager: true, import: "default" }),
);

export function preferredLanguage(): Messages {
  const chosen = LANGUAGES.find(({ language }) => language.tag === readStored("language"));
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  const asked = navigator.languages.map(
    (tag) =>
      LANGUAGES.find(({ language }) => language.tag === tag) ??
      LANGUAGES.find(({ language }) => primary(language.tag) === primary(tag)),
  );
  return chosen ?? asked.find(Boolean) ?? english;
}

/** The page's words, in the player's language. */
export const t: Messages = $state(isolatingNames(preferredLanguage()));

export function setLanguage(words: Messages): void {
  Object.assign(t, isolatingNames(words));
  writeStored("language", words.language.tag);
}

export const dateAndTime = (seconds: number): string =>
  new Intl.DateTimeFormat(t.language.tag, { dateStyle: "medium", timeStyle: "short" }).format(seconds * 1000);

/** A wait, in the largest unit that suits it, rounded up. */
export function duration(seconds: number): string {
  if (seconds <= 120) return t.seconds(Math.ceil(seconds)).replace(" ", "\u00a0");
  if (seconds <= 3540) return t.minutes(Math.ceil(seconds / 60));
  const hours = Math.ceil(seconds / 3600);
  return hours % 24 ? t.hours(hours) : t.days(hours / 24);
}

export function explain({ reason, params }: Refusal): string {
  const words = t.refusals[reason];
  return typeof words === "string" ? words : words(params);
}
