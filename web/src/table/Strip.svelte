<!-- The strip under the rows: this turn's cards and, where one player plays at a time, words in the space beside them. -->
<script lang="ts">
  import type { Playback } from "../animation/playback.svelte";
  import type { Scene } from "../animation/scene";
  import Plays from "./Plays.svelte";
  import { doneIn } from "./seats";
  import Stakes from "./Stakes.svelte";

  interface Props {
    playback: Playback;
    scene: Scene;
    /** False while the player has the taken cards before them anyway. */
    showTaken?: boolean;
  }

  let { playback, scene, showTaken = true }: Props = $props();

  const staked = $derived(scene.board.rules.pile_limit !== null && !(showTaken && scene.board.taken.length));
</script>

<div class={["plays", { staked }]}>
  <Plays {scene} done={doneIn(playback, scene)} {showTaken} />
  {#if staked}<Stakes {scene} />{/if}
</div>

<style>
  .plays {
    z-index: 2;
    grid-area: plays;
    height: var(--strip-height);
  }
  .staked {
    display: grid;
    grid-template-columns: var(--plays-width, 4.5rem) minmax(0, 1fr);
    column-gap: 0.4rem;
    align-items: center;
    height: auto;
    font-size: var(--name-size, 0.7rem);
    line-height: 1.1;
  }
  .staked > :global(.area) {
    height: var(--strip-height);
  }
</style>
