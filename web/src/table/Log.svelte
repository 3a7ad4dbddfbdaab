<!-- The deal's past turns, the latest first. In a memory game, only the latest. -->
<script lang="ts">
  import type { Board } from "../protocol/generated";
  import { nameAt, narrate } from "../animation/narration";
  import type { Beat } from "../protocol/types";
  import { playsIn, turnsIn } from "../animation/turns";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { log, board }: { log: Beat[]; board: Board } = $props();

  const turns = $derived(
    turnsIn(log)
      .reverse()
      .slice(0, board.out ? undefined : 1),
  );
</script>

{#each turns as { turn, beats } (turn)}
  <div class="turn">
    <strong class="note">{t.table.turn(turn + 1, null)}</strong>
    <p class="cluster">
      {#each beats.flatMap(playsIn) as play (play)}
        <span class="clipped"><Tiles cards={[play.card]} /> <bdi>{nameAt(board, play.seat)}</bdi></span>
      {/each}
    </p>
    {#each beats.filter(({ type }) => type === "take" || type === "keep") as beat (beat)}
      <p class="problem">{narrate(beat, board)}</p>
    {/each}
  </div>
{:else}
  <p class="note">{t.log.empty}</p>
{/each}

<style>
  .turn {
    font-size: 0.875rem;
    overflow-wrap: break-word;
  }
  .cluster {
    gap: 0.15rem 0.6rem;
  }
</style>
