<!-- The middle of a table: the rows and this turn's cards, or a draft's deck. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Scene } from "../animation/scene";
  import Plays from "../table/Plays.svelte";
  import Pool from "../table/Pool.svelte";
  import Rows from "../table/Rows.svelte";
  import Effects from "../table/Effects.svelte";

  interface Props extends Pick<ComponentProps<typeof Rows>, "offer" | "steps" | "marked"> {
    scene: Scene;
    /** Whether to keep room for this turn's cards while there are none. */
    plays?: boolean;
    /** The seats whose cards lie face down. */
    done?: number[];
  }

  let { scene, offer, steps, marked, plays = false, done = [] }: Props = $props();

  const { board } = $derived(scene);
  const bothEnds = $derived(board.rules.both_ends);
</script>

<div class="board">
  <div class="middle">
    {#if board.pool.length}
      <Pool {board} />
    {:else}
      <Rows rows={board.rows} {bothEnds} landing={scene.landing} take={scene.take} {steps} {offer} {marked} />
      <Effects {scene} />
    {/if}
  </div>
  {#if !board.pool.length && (plays || scene.plays.length)}
    <div class="plays"><Plays {scene} {done} showTaken={plays} /></div>
  {/if}
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
    height: var(--board-height, clamp(13.5rem, 38dvh, 30rem));
    overflow-x: clip;
  }
  .middle {
    position: relative;
  }
  .plays {
    height: clamp(3rem, 9dvh, 6rem);
  }
</style>
