<!-- Cards to select from: one stop for Tab, with the arrow keys inside. The parent lays them out. -->
<script lang="ts">
  import Card from "../art/Card.svelte";
  import { bullheadsOn } from "../protocol/cards";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { arrowKeys } from "./arrows";

  interface Props {
    label: string;
    cards: number[];
    selected: number[];
    /** Confirmed already, so that nothing else can be selected. */
    laid?: number[];
    queue?: number[];
    /** Given the lowest card, each keeps its own cell of a grid with this many columns while others go. */
    grid?: { lowest: number; columns: number };
    pick: (card: number) => void;
  }

  let { label, cards, selected, laid = [], queue = [], grid, pick }: Props = $props();

  let visited = $state(0);

  const stop = $derived(cards.find((card) => card >= visited) ?? cards.at(-1));
  const cell = (card: number) =>
    grid && `${Math.floor((card - grid.lowest) / grid.columns) + 1} / ${((card - grid.lowest) % grid.columns) + 1}`;
</script>

<div class="picks" role="toolbar" aria-label={label} {@attach arrowKeys}>
  {#each cards as card (card)}
    {const queued = $derived(queue.indexOf(card) + 1)}
    <button
      class={{ laid: laid.includes(card) }}
      style:grid-area={cell(card)}
      aria-label={[t.card(card, bullheadsOn(card)), queued && t.table.queued(queued)].filter(Boolean).join(", ")}
      aria-pressed={selected.includes(card) || laid.includes(card)}
      aria-disabled={laid.length > 0}
      tabindex={card === stop ? 0 : -1}
      onfocus={() => (visited = card)}
      onclick={() => pick(card)}
    >
      <span class="card" data-card={card}><Card {card} /></span>
      {#if laid.includes(card)}<span class="mark own-colours"><Icon name="tick" bold /></span>{/if}
      {#if queued}<span class="mark own-colours">{queued}</span>{/if}
    </button>
  {/each}
</div>

<style>
  button {
    position: relative;
    width: var(--pick-width);
    height: var(--pick-height);
    padding: var(--pick-gap, 2px);
    border-radius: 0.5rem;
    outline-offset: 0;
    transition: translate 0.12s;
  }
  .card {
    position: relative;
    display: block;
    height: 100%;
    border-radius: 0.35rem;
  }
  [aria-pressed="true"] {
    z-index: 1;
    translate: 0 var(--lift, -0.3rem);
  }
  [aria-pressed="true"] .card {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 5px var(--amber),
      0 0 1rem 4px #f2b13480;
  }
  [aria-pressed="true"]:focus-visible {
    outline-offset: 3px;
  }
  [aria-disabled="true"] {
    cursor: default;
  }
  [aria-disabled="true"]:not(.laid) {
    opacity: 0.55;
  }
  .mark {
    position: absolute;
    inset: auto -2px -2px auto;
    display: grid;
    place-items: center;
    min-width: 1.35rem;
    height: 1.35rem;
    border: 2px solid var(--ink);
    border-radius: 1rem;
    font-size: 0.7rem;
    font-weight: 800;
    color: var(--ink);
    background: var(--safe);
  }
</style>
