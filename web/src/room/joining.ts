import type { Join } from "../protocol/generated";
import { quickChoice } from "../home/quickChoice.svelte";
import { t } from "../i18n/i18n.svelte";
import { player } from "../player/player.svelte";
import type { NewRoom } from "./session.svelte";

export const joinAs = (purpose: Join["purpose"]): Join => ({ type: "join", name: player.nameToSend, purpose });

export const JOIN_AS_SCREEN: Join = { type: "join", name: "", purpose: "screen" };

/** For a room that starts at once, where nobody is asked for a name. */
function atOnce(): NewRoom {
  const join = joinAs("play");
  return join.name.trim() ? { join } : { join: { ...join, name: t.home.nameless }, nameless: true };
}

export const quickMatch = (): NewRoom => ({ ...atOnce(), match: quickChoice.match });

export const dailyDeal = (daily: number): NewRoom => ({ ...atOnce(), daily });
