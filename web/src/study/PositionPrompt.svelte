<!-- A position to answer, away from any table: select, then confirm. -->
<script lang="ts">
  import { ascending } from "../protocol/cards";
  import type { Prompt } from "../protocol/generated";
  import type { Scene } from "../animation/scene";
  import { describe, stepsOf } from "../table/previews";
  import { toggled } from "../table/selection.svelte";
  import Picks from "../table/Picks.svelte";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import BoardView from "./BoardView.svelte";
  import { moveName } from "./format";

  interface Props {
    scene: Scene;
    /** Without one, the position is only shown. */
    prompt: Prompt | null;
    plays?: boolean;
    done?: number[];
    /** The card and the row that a lesson is about. */
    marked?: { card: number | null; row: number | null } | null;
    answer: (picks: number[]) => void;
  }

  let { scene, prompt, plays, done, marked, answer }: Props = $props();

  let selection = $state.raw<{ prompt: Prompt | null; picks: number[] }>({ prompt: null, picks: [] });

  const picks = $derived(selection.prompt === prompt ? selection.picks : []);
  const pick = (choice: number) => (selection = { prompt, picks: toggled(picks, choice, prompt?.most ?? 0) });
  const label = (row: number) => stepsOf(prompt, [row]).map(describe).join(" ");
  const offer = $derived(prompt?.kind === "row" ? { rows: prompt.choices, selected: picks, label, pick } : undefined);
  const ready = $derived(!!prompt && picks.length >= prompt.least);
</script>

{#if prompt?.kind !== "draft"}<BoardView
    {scene}
    {offer}
    {plays}
    {done}
    marked={marked?.row}
    steps={stepsOf(prompt, picks)}
  />{/if}
{#if prompt?.kind !== "play" && scene.hand.length}
  <p class="cluster own"><span class="note">{t.study.hand}</span><Tiles cards={scene.hand} marked={marked?.card} /></p>
{/if}
{#if prompt}
  {#if !offer}
    <div class={["choices", { many: prompt.choices.length > 5 }]}>
      <Picks label={t.study.choices} cards={prompt.choices} selected={picks} {pick} />
    </div>
  {/if}
  <button class="button primary confirm" aria-disabled={!ready} onclick={() => ready && answer(ascending(picks))}>
    {#if ready}
      {t.study.choose(moveName(prompt.kind, ascending(picks)))}
    {:else}
      {offer ? t.act.selectRow : t.act.selectCards(prompt.least)}
    {/if}
  </button>
{/if}

<style>
  .own {
    justify-content: center;
  }
  .choices {
    --pick-width: clamp(3rem, 9dvh, 4.5rem);
    --pick-height: calc(1.38 * var(--pick-width));
  }
  .many {
    --pick-width: 3rem;
  }
  .choices :global(.picks) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
