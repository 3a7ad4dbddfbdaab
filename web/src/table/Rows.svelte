<!-- The rows, as large as the parent allows. -->
<script lang="ts">
  import { FULL_ROW, type Step } from "../protocol/generated";
  import type { Scene } from "../animation/scene";
  import { t } from "../i18n/i18n.svelte";
  import { arrowKeys } from "./arrows";
  import Row from "./Row.svelte";

  interface Props {
    rows: number[][];
    bothEnds?: boolean;
    landing?: Scene["landing"];
    take?: Scene["take"];
    steps?: Step[];
    marked?: number | null;
    offer?: { rows: number[]; selected: number[]; label: (row: number) => string; pick: (row: number) => void };
  }

  let { rows, bothEnds = false, landing = null, take = null, steps = [], marked, offer }: Props = $props();
</script>

<div class="area">
  <ol
    aria-label={t.table.rows}
    style:--rows={rows.length}
    style:--places={FULL_ROW + (bothEnds ? 2 : 1)}
    {@attach arrowKeys}
  >
    {#each rows as cards, index (index)}
      <li class={{ aside: offer && !offer.rows.includes(index), marked: index === marked }}>
        <Row {index} {cards} {bothEnds} {landing} {steps} take={take?.beat.row === index ? take : null} />
        {#if offer?.rows.includes(index)}
          <button
            aria-label={offer.label(index)}
            aria-pressed={offer.selected.includes(index)}
            onclick={() => offer.pick(index)}
          ></button>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  /* Out of the flow: a grid would first measure it at no height, and so restyle every card twice in each layout. */
  .area {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    container-type: size;
  }
  ol {
    --gap: max(3px, 1.1cqmin);
    --line-height: calc(100cqh / var(--rows) - 1.4 * var(--gap));
    --head: clamp(max(2.75rem, 3.8 * var(--least-text)), min(13cqw, var(--line-height) * 0.85), 5rem);
    --slot: min((100cqw - var(--head)) / var(--places), max(var(--line-height) * 0.82, 3.3rem));
    --card-height: min(var(--line-height), var(--slot) * 1.45);
    display: grid;
    gap: clamp(1.4 * var(--gap), 100cqh / var(--rows) - var(--card-height), 3.5 * var(--gap));
  }
  li {
    position: relative;
  }
  .marked {
    border-radius: 0.5rem;
    outline: 3px solid var(--amber);
  }
  .aside {
    opacity: 0.6;
  }
  button {
    position: absolute;
    inset: -2px;
    border: 2px dashed var(--amber);
    border-radius: 0.6rem;
  }
  [aria-pressed="true"] {
    border: 4px solid var(--amber);
    box-shadow: 0 0 1rem #f2b134a0;
  }
</style>
