import type { MyMatch, MyMatches, MyRoom } from "../protocol/generated";
import { call } from "./api";
import { player } from "./player.svelte";

/** The player's open rooms and finished matches, as far as they have been fetched. */
class MyGames {
  rooms = $state.raw<MyRoom[]>([]);
  matches = $state.raw<MyMatch[]>([]);
  more = $state(false);

  async refresh(): Promise<void> {
    await player.load();
    const [rooms, page] = player.me
      ? await Promise.all([call<MyRoom[]>("GET", "me/rooms"), call<MyMatches>("GET", "me/matches")])
      : [[], { matches: [], more: false }];
    this.rooms = rooms;
    // The older pages stay open unless the first one has changed.
    if (page.matches.length && page.matches.every(({ id }, place) => id === this.matches[place]?.id)) return;
    [this.matches, this.more] = [page.matches, page.more];
  }

  async loadOlder(): Promise<void> {
    const [shown, last] = [this.matches, this.matches.at(-1)];
    const page = await call<MyMatches>("GET", `me/matches?before=${last?.finished_at}&before_id=${last?.id}`);
    if (shown === this.matches) [this.matches, this.more] = [[...shown, ...page.matches], page.more];
  }
}

/** It outlasts the front page, so that Back finds the lists as they were. */
export const games = new MyGames();
