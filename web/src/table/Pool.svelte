<!-- The face-up deck of a draft. A card keeps its place while others go, so that no tap lands on a neighbour. -->
<script lang="ts">
  import { tick } from "svelte";
  import Card from "../art/Card.svelte";
  import Badge from "../art/Badge.svelte";
  import { range } from "../protocol/cards";
  import type { Board } from "../protocol/generated";
  import { t } from "../i18n/i18n.svelte";
  import type { MoveSelection } from "./selection.svelte";
  import Picks from "./Picks.svelte";

  let { board, selection, queue = [] }: { board: Board; selection?: MoveSelection; queue?: number[] } = $props();

  const LEAST_TARGET = 44;
  const SHAPE = 1.4;

  let width = $state(0);
  let height = $state(0);

  const { lowest, highest } = $derived(board.rules);
  const deck = $derived(range(lowest, highest));
  // The grid with the largest cards that all fit. Where a thumb needs larger ones, it scrolls.
  const layout = $derived.by(() => {
    const least = selection ? LEAST_TARGET : 1;
    const grids = range(4, Math.max(4, Math.min(26, Math.floor(width / least)))).map((columns) => {
      const tallest = height / Math.ceil(deck.length / columns);
      const wide = Math.min(width / columns, Math.max(tallest * 1.2, least));
      return { columns, wide, tall: Math.min(tallest, wide * SHAPE) };
    });
    const best = grids.reduce((best, grid) => (grid.wide * grid.tall >= best.wide * best.tall ? grid : best));
    return { ...best, tall: Math.max(least, best.tall) };
  });
  const cell = (card: number) =>
    `${Math.floor((card - lowest) / layout.columns) + 1} / ${((card - lowest) % layout.columns) + 1}`;
  const question = $derived(selection?.prompt?.id);

  /** Where the grid scrolls, a player who is asked has to see a card that they can pick. */
  function showAFreeCard(area: HTMLElement): void {
    const { top, bottom } = area.getBoundingClientRect();
    const cards = Array.from(area.querySelectorAll("button"), (card) => card.getBoundingClientRect());
    const inSight = cards.some((card) => card.top >= top && card.bottom <= bottom);
    if (!inSight && cards[0]) area.scrollBy(0, cards[0].top - top);
  }
</script>

<div
  class="area"
  bind:clientWidth={width}
  bind:offsetHeight={height}
  {@attach question !== undefined && height > 0 && ((area) => void tick().then(() => showAFreeCard(area)))}
>
  <div
    class="pool"
    style:--columns={layout.columns}
    style:--pick-width="{Math.floor(layout.wide)}px"
    style:--pick-height="{Math.floor(layout.tall)}px"
  >
    {#each deck as card (card)}
      {const holder = $derived(board.players.find(({ known_hand }) => known_hand.includes(card))?.member)}
      {#if holder}
        <div class="gone" style:grid-area={cell(card)} aria-hidden="true">
          <span><Badge member={holder} /></span>{card}
        </div>
      {:else if !selection}
        <div class="cell" style:grid-area={cell(card)} role="img" aria-label={String(card)}>
          <div data-card={card}><Card {card} /></div>
        </div>
      {/if}
    {/each}
    {#if selection}
      <Picks
        label={t.table.pool}
        cards={board.pool}
        selected={selection.cards}
        {queue}
        grid={{ lowest, columns: layout.columns }}
        pick={(card) => selection.pickCard(card)}
      />
    {/if}
  </div>
</div>

<style>
  .area {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
  .pool {
    --lift: 0;
    display: grid;
    grid-auto-rows: var(--pick-height);
    grid-template-columns: repeat(var(--columns), var(--pick-width));
    margin: auto;
  }
  .pool > :global(.picks) {
    display: contents;
  }
  .cell {
    display: grid;
    padding: 0.1rem;
  }
  .gone {
    display: grid;
    place-content: center;
    justify-items: center;
    margin: 2px;
    border-radius: 0.35rem;
    font-size: max(var(--least-text), min(var(--pick-width), var(--pick-height)) * 0.3);
    font-weight: 700;
    line-height: 1.15;
    color: var(--muted);
    background: var(--deep);
  }
  .gone span {
    width: 1.2em;
    height: 1.2em;
  }
</style>
