<!-- Which cards are still out. -->
<script lang="ts">
  import { CARD_COLOURS } from "../art/colours";
  import { bullheadsOn, range, without } from "../protocol/cards";
  import type { Scene } from "../animation/scene";
  import { t } from "../i18n/i18n.svelte";

  let { scene }: { scene: Scene } = $props();

  const { board, hand } = $derived(scene);

  const out = $derived(
    without(board.out ?? [], [...hand, ...board.face_up.map(({ card }) => card), ...board.rows.flat()]),
  );
</script>

<h3>{t.cards.tracker}</h3>
{#if board.out}
  <div class="deck" role="img" aria-label={t.cards.out(out)}>
    {#each range(board.rules.lowest, board.rules.highest) as card (card)}
      {#if out.includes(card)}
        <span class="out own-colours" style:background={CARD_COLOURS[bullheadsOn(card)]}>{card}</span>
      {:else}
        <span class={hand.includes(card) ? "own" : "gone"}>{card}</span>
      {/if}
    {/each}
  </div>
  <p class="note">{t.cards.legend}</p>
{:else}
  <p class="note">{t.cards.trackerOff}</p>
{/if}

<style>
  .deck {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 2px;
    font-size: var(--tile-size, 0.8rem);
    line-height: 1.65;
    text-align: center;
  }
  span {
    border-radius: 0.25em;
  }
  .out {
    font-weight: 800;
    color: #000;
  }
  .own {
    font-weight: 800;
    outline: 1px solid var(--cream);
    outline-offset: -1px;
  }
  .gone {
    color: #98a3c2;
    text-decoration: line-through;
  }
</style>
