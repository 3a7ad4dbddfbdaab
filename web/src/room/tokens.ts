import type { Route } from "../app/route";
import { readStored, writeStored } from "../app/storage";

// A browser can be a room's TV in one tab and a player in another.
const keyOf = ({ tv, code }: Route): string => `${tv ? "screen" : "seat"}.${code}`;

/**
 * This browser's secret for a room, by which the server knows a TV, and a person whose browser has no cookie. It is kept
 * before it is used, so that a second tab is the same member.
 */
export function tokenFor(route: Route): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return route.code ? keepToken(route, readStored(keyOf(route)) ?? fresh) : fresh;
}

export function keepToken(route: Route, token: string): string {
  writeStored(keyOf(route), token);
  return token;
}
