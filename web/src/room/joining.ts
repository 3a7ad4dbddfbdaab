import type { Join } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";
import { player } from "../player/player.svelte";
import type { NewRoom } from "./session.svelte";

export const joinAs = (purpose: Join["purpose"]): Join => ({ type: "join", name: player.nameToSend, purpose });

export const JOIN_AS_SCREEN: Join = { type: "join", name: "", purpose: "screen" };

export function quickMatch(): NewRoom {
  const join = joinAs("play");
  return join.name.trim()
    ? { join, quick: true }
    : { join: { ...join, name: t.home.nameless }, quick: true, nameless: true };
}
