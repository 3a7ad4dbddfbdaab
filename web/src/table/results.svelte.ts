import { untrack } from "svelte";
import type { Stage } from "../show/stage.svelte";

/** Whether a deal's scores are up: from when its last card has landed until they are closed. */
export class ResultsPanel {
  #stage: Stage;
  #closedAfter = $state(-1);

  constructor(stage: Stage) {
    this.#stage = stage;
    const won = $derived(Boolean(stage.scene?.board.winners.length));
    $effect(() => {
      if (won) untrack(() => stage.sound("fanfare"));
    });
  }

  get open(): boolean {
    const { scene, busy, repeating } = this.#stage;
    return !!scene && scene.board.deal_over && !busy && !repeating && scene.board.deal !== this.#closedAfter;
  }

  set open(open: boolean) {
    this.#closedAfter = open ? -1 : (this.#stage.scene?.board.deal ?? -1);
  }
}
