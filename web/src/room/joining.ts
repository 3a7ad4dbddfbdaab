import { recall, remember } from "../app/stored";
import type { Join } from "../protocol/generated";
import { t } from "../words/words.svelte";
import type { Opening } from "./visit.svelte";

/** Far past the longest name, which the server refuses in words, and short enough for a message. */
const MOST_SENT = 200;

export const lastName = (): string => recall("name") ?? "";

export function joinAs(name: string, purpose: Join["purpose"]): Join {
  remember("name", name.trim());
  return { type: "join", name: Array.from(name).slice(0, MOST_SENT).join(""), purpose };
}

export const JOIN_AS_SCREEN: Join = { type: "join", name: "", purpose: "screen" };

export function quickMatch(name: string): Opening {
  const join = joinAs(name, "play");
  return { join: name.trim() ? join : { ...join, name: t.front.nameless }, quick: true };
}
