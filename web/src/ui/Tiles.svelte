<!-- Cards as small numbered tiles, which read as text. -->
<script lang="ts">
  import { CARD_COLOURS } from "../art/colours";
  import { bullheadsOn } from "../protocol/cards";

  let { cards, marked }: { cards: number[]; marked?: number | null } = $props();
</script>

<span class="tiles own-colours">
  {#each cards as card (card)}
    <span
      class={{ turnable: card === 6 || card === 9, marked: card === marked }}
      style:background={CARD_COLOURS[bullheadsOn(card)]}
    >
      {card}
    </span>
  {/each}
</span>

<style>
  .tiles {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.14em;
    justify-content: start;
    vertical-align: middle;
  }
  .tiles > span {
    min-width: 1.65em;
    padding: 0 0.14em;
    border-radius: 0.22em;
    font-weight: 800;
    line-height: var(--tile-height, 1.45);
    color: #000;
    text-align: center;
  }
  .marked {
    z-index: 1;
    margin-inline: 0.3em;
    outline: 3px solid var(--amber);
    outline-offset: 1px;
  }
  .turnable {
    text-decoration: underline;
  }
</style>
