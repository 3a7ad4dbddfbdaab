<!-- The player's own cards, or above them the order or the taken row that is being asked about. -->
<script lang="ts">
  import Card from "../art/Card.svelte";
  import { without } from "../protocol/cards";
  import type { Scene } from "../animation/scene";
  import Icon from "../ui/Icon.svelte";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { arrowKeys } from "./arrows";
  import type { MoveSelection } from "./selection.svelte";
  import Picks from "./Picks.svelte";
  import { costOf, stepsOf } from "./previews";

  let { scene, selection }: { scene: Scene; selection: MoveSelection } = $props();

  const { prompt } = $derived(selection);
  const drafting = $derived(scene.board.pool.length > 0);
  const most = $derived(Math.max(scene.board.rules.hand_size, scene.hand.length));

  function priceOf(first: number): string {
    const steps = stepsOf(prompt, [first]);
    return steps.length ? t.preview.cost(costOf(steps)) : "";
  }
</script>

{#snippet small()}
  <p class="small"><span class="note">{t.table.hand}</span><Tiles cards={scene.hand} /></p>
{/snippet}

<div class={["hand", { drafting }]} style:--most={most} style:--half={Math.ceil(most / 2)}>
  {#if drafting}
    {@render small()}
  {:else if prompt?.kind === "keep"}
    <div class="asked">
      <Picks
        label={t.table.toKeep}
        cards={prompt.choices}
        selected={selection.options}
        pick={(card) => selection.pickOption(card)}
      />
    </div>
    {@render small()}
  {:else if prompt?.kind === "first"}
    <div class="asked orders" role="group" aria-label={t.ask.first} {@attach arrowKeys}>
      {#each prompt.choices as first (first)}
        {const [second = 0] = $derived(without(prompt.choices, [first]))}
        <button aria-pressed={selection.options.includes(first)} onclick={() => selection.pickOption(first)}>
          <span class="visually-hidden">{t.table.order(first, second)}</span>
          <span class="card"><Card card={first} /></span><Icon name="arrow" /><span class="card">
            <Card card={second} />
          </span>
          <span class="cost">{priceOf(first)}</span>
        </button>
      {/each}
    </div>
    {@render small()}
  {:else if scene.hand.length}
    <Picks
      label={t.table.hand}
      cards={scene.hand}
      selected={selection.cards}
      laid={selection.laid}
      pick={(card) => selection.pickCard(card)}
    />
  {/if}
</div>

<style>
  .hand {
    --across: var(--half);
    --pick-width: clamp(44px, 100cqw / var(--across) - 0.1px, var(--widest-card, 5rem));
    --pick-height: clamp(46px, var(--hand-height), var(--pick-width) * 1.4);
    display: grid;
    gap: 0.25rem;
    align-content: center;
    min-height: calc(var(--lines) * var(--pick-height));
  }
  .drafting {
    min-height: 2.5rem;
  }
  .hand :global(.picks) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .small {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
    font-size: var(--small-size, 0.8rem);
    white-space: nowrap;
  }
  .orders {
    display: flex;
    gap: 0.5rem;
    justify-content: center;
  }
  .orders button {
    position: relative;
    display: grid;
    flex: 0 1 14rem;
    min-width: 0;
    grid-template-columns: auto auto auto;
    align-items: center;
    justify-content: center;
    padding: 2px;
    border: 2px dashed var(--amber);
    border-radius: 0.6rem;
    background: var(--panel);
  }
  .orders [aria-pressed="true"] {
    border-style: solid;
    box-shadow:
      0 0 0 2px var(--amber),
      0 0 1rem #f2b134a0;
  }
  .card {
    width: max(38px, var(--pick-width) * 0.7);
    height: max(2rem, var(--pick-height) * 0.72);
  }
  .cost {
    grid-column: 1 / -1;
    font-size: 0.8rem;
    font-weight: 700;
    text-align: center;
  }
  @container hand (min-width: 40rem) {
    .hand {
      --across: var(--most);
      --lines: 1;
      --pick-gap: 4px;
    }
  }
</style>
