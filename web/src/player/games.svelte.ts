import { today } from "../app/days";
import type { MyMatch, MyMatches, MyRoom, Summary } from "../protocol/generated";
import { call } from "./api";
import { player } from "./player.svelte";

/** The player's open rooms and finished matches, as far as they have been fetched. */
class MyGames {
  rooms = $state.raw<MyRoom[]>([]);
  matches = $state<MyMatch[]>([]);
  more = $state(false);
  summary = $state.raw<Summary | null>(null);

  async refresh(): Promise<void> {
    await player.load();
    const [rooms, page, summary] = player.me
      ? await Promise.all([
          call<MyRoom[]>("GET", "me/rooms"),
          call<MyMatches>("GET", "me/matches"),
          call<Summary>("GET", `me/summary?day=${today()}`),
        ])
      : [[], { matches: [], more: false }, null];
    [this.rooms, this.summary] = [rooms, summary];
    // The older pages stay open unless the first one has changed.
    const same = page.matches.length > 0 && page.matches.every(({ id }, place) => id === this.matches[place]?.id);
    if (same) this.matches.splice(0, page.matches.length, ...page.matches);
    else [this.matches, this.more] = [page.matches, page.more];
  }

  async loadOlder(): Promise<void> {
    const [shown, last] = [this.matches, this.matches.at(-1)];
    const page = await call<MyMatches>("GET", `me/matches?before=${last?.finished_at}&before_id=${last?.id}`);
    if (shown === this.matches) [this.matches, this.more] = [[...shown, ...page.matches], page.more];
  }
}

/** It outlasts the front page, so that Back finds the lists as they were. */
export const games = new MyGames();
