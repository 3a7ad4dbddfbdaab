/** The first release kept seat tokens and recent matches in the browser. They are handed to the server once. */
import { readStored, readStoredJson, storedKeys, writeStored } from "../app/storage";
import { MOST_IMPORTED } from "../protocol/generated";
import { call } from "./api";
import { player } from "./player.svelte";

// Servers under different sub-paths of one site share the browser's storage.
const DONE = `imported.${new URL(".", location.href).pathname}`;

function seatTokens(): [string, string][] {
  const codes = storedKeys().flatMap((key) => /^seat\.([A-Z]{4})$/.exec(key)?.[1] ?? []);
  return codes
    .map((code): [string, string] => [code, readStored(`seat.${code}`) ?? ""])
    .filter(([, token]) => /^[0-9a-f]{32}$/.test(token));
}

function recentSeats(): [string, number][] {
  const recent = readStoredJson<({ match?: string; seat?: number } | null)[]>("recent");
  return (Array.isArray(recent) ? recent : [])
    .map((played): [string, number] => [played?.match ?? "", played?.seat ?? -1])
    .filter(([match, seat]) => /^[\w-]{1,64}$/.test(match) && /^\d$/.test(`${seat}`));
}

/** If it fails, the tokens still work, and the next visit tries again. */
export async function importStored(): Promise<void> {
  if (readStored(DONE) || !navigator.cookieEnabled) return;
  const [tokens, seats] = [seatTokens(), recentSeats()];
  if (tokens.length || seats.length) return handOver(tokens, seats).catch(() => {});
  writeStored(DONE, "yes");
}

async function handOver(tokens: [string, string][], seats: [string, number][]): Promise<void> {
  // A request of its own, so that a browser which refuses the cookie loses no seat to a player whom it can't be.
  await player.register(null);
  for (let start = 0; start < Math.max(tokens.length, seats.length); start += MOST_IMPORTED) {
    const some = <Value>(entries: [string, Value][]) => Object.fromEntries(entries.slice(start, start + MOST_IMPORTED));
    await call("POST", "me/import", { tokens: some(tokens), seats: some(seats) });
  }
  writeStored(DONE, "yes");
  await player.load();
  if (!player.me?.name && player.name) await player.register(player.nameToSend);
}
