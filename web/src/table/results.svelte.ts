import { untrack } from "svelte";
import type { Playback } from "../animation/playback.svelte";

/** Whether a deal's scores are up: from when its last card has landed until they are closed. */
export class ResultsPanel {
  #playback: Playback;
  /** The deal whose scores the player has opened again. */
  #reopened = -1;
  #closedAfter = $state(-1);

  constructor(playback: Playback) {
    this.#playback = playback;
    const won = $derived(Boolean(playback.scene?.board.winners.length));
    $effect(() => {
      if (won) untrack(() => playback.sound("fanfare"));
    });
  }

  get automatic(): boolean {
    return this.#reopened !== this.#playback.scene?.board.deal;
  }

  get open(): boolean {
    const { scene, busy, repeating } = this.#playback;
    return !!scene && scene.board.deal_over && !busy && !repeating && scene.board.deal !== this.#closedAfter;
  }

  set open(open: boolean) {
    this.#reopened = open ? (this.#playback.scene?.board.deal ?? -1) : -1;
    this.#closedAfter = open ? -1 : (this.#playback.scene?.board.deal ?? -1);
  }
}
