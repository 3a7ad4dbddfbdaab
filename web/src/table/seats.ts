import type { Board } from "../protocol/generated";
import type { Scene } from "../animation/scene";
import type { Playback } from "../animation/playback.svelte";

/** The seats whose choice is in. */
export function doneIn(playback: Playback, scene: Scene): number[] {
  if (scene.count) return scene.board.players.map((_, seat) => seat);
  return playback.busy || playback.repeating ? [] : (playback.waiting?.done ?? []);
}

/** The seats with the most bullheads, unless that is everyone. */
export function bullKings({ players }: Board): number[] {
  const most = Math.max(...players.map(({ total }) => total));
  const kings = players.flatMap(({ total }, seat) => (total === most ? [seat] : []));
  return kings.length < players.length ? kings : [];
}

/** Fewest bullheads first. Those who tie share a rank. */
export const ranked = ({ players }: Board) =>
  players
    .map((player, seat) => ({ player, seat, rank: 1 + players.filter(({ total }) => total < player.total).length }))
    .sort((left, right) => left.rank - right.rank);
