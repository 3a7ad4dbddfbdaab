import { readStored, writeStored } from "../app/storage";
import type { Join } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";
import type { NewRoom } from "./session.svelte";

/** Far past the longest name, which the server refuses in words, and short enough for a message. */
const MOST_SENT = 200;

export const lastName = (): string => readStored("name") ?? "";

export function joinAs(name: string, purpose: Join["purpose"]): Join {
  writeStored("name", name.trim());
  return { type: "join", name: Array.from(name).slice(0, MOST_SENT).join(""), purpose };
}

export const JOIN_AS_SCREEN: Join = { type: "join", name: "", purpose: "screen" };

export function quickMatch(name: string): NewRoom {
  const join = joinAs(name, "play");
  return { join: name.trim() ? join : { ...join, name: t.home.nameless }, quick: true };
}
