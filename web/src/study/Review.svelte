<!-- One player's deal: skill and luck, each decision, and the traps. It opens with the worst move. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { ReplayStep } from "../protocol/generated";
  import { nameAt } from "../animation/narration";
  import { arrowKeys } from "../table/arrows";
  import { t } from "../i18n/i18n.svelte";
  import Decision from "./Decision.svelte";
  import Failure from "./Failure.svelte";
  import type { DealReview } from "./reviews.svelte";
  import BreakdownChart from "./BreakdownChart.svelte";
  import { moveName, shownAccuracy, tenths } from "./format";

  interface Props {
    review: DealReview;
    stops: ReplayStep[];
    /** The decision that the user has picked, if they have. */
    picked: number | undefined;
    watch: (stop: number) => void;
    retry: () => void;
  }

  let { review, stops, picked = $bindable(), watch, retry }: Props = $props();

  let strip = $state<HTMLElement>();

  const { decisions, verdicts, breakdown, failure, mistakes, seat } = $derived(review);
  const verdict = $derived((picked === undefined ? undefined : verdicts[picked]) ?? review.worst ?? verdicts[0]);
  const shown = $derived(verdict?.number);
  const judged = $derived(verdicts.filter(({ method }) => method !== "estimate").length);
  const [nextPuzzle] = $derived(
    mistakes.filter(({ number }) => !review.answered.has(number)).sort((left, right) => right.loss - left.loss),
  );
  const traps = $derived(
    stops.flatMap(({ board, beats }, stop) =>
      beats.flatMap((beat) =>
        beat.type === "take" && beat.trap && [beat.seat, beat.trap.seat].includes(seat)
          ? [{ stop, board, beat, trap: beat.trap }]
          : [],
      ),
    ),
  );

  async function openNextPuzzle(): Promise<void> {
    if (!nextPuzzle) review.answered.clear();
    picked = nextPuzzle?.number;
    await tick();
    strip?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    strip?.scrollIntoView();
  }

  function centre(button: HTMLElement): void {
    const row = button.parentElement;
    row?.scrollTo({ left: button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2 });
  }
</script>

<div class="review">
  <section class="panel stack summary">
    {#if breakdown}
      <BreakdownChart {breakdown} />
      {#if breakdown.accuracy !== null}
        <p class="note">
          <b class="accuracy">{t.accuracy.inDeal(shownAccuracy(breakdown.accuracy))}</b>
          {t.accuracy.scale}
        </p>
      {/if}
      {#if mistakes.length}
        <button class="button primary" onclick={() => openNextPuzzle()}>{t.study.puzzle.start(mistakes.length)}</button>
      {:else}
        <p><b>{verdicts.length ? t.study.noMistakes : t.study.noDecisions}</b></p>
      {/if}
    {:else if failure}
      <Failure error={failure} {retry} />
    {:else}
      <label class="stack">
        {judged < verdicts.length ? t.study.compiling : t.study.working}
        <progress max={decisions || 1} value={judged}></progress>
      </label>
    {/if}
  </section>
  <!-- svelte-ignore a11y_no_static_element_interactions (a worse move that arrives later must not replace what is in use) -->
  <div class="stack decisions" onpointerdown={() => (picked = shown)} onfocusin={() => (picked = shown)}>
    {#if verdict}
      <div class="strip" role="toolbar" aria-label={t.study.decisions} bind:this={strip} {@attach arrowKeys}>
        {#each verdicts as { position, options, made, grade, loss }, place (place)}
          {const move = $derived(moveName(position.prompt.kind, options[made]?.picks ?? []))}
          <button
            class={[{ mistake: grade }, grade]}
            aria-pressed={place === shown}
            tabindex={place === shown ? 0 : -1}
            onclick={() => (picked = place)}
            {@attach place === shown && centre}
          >
            <small>{position.board.turn < 0 ? t.table.draft : position.board.turn + 1}</small>
            {move}
            {#if grade}<span role="img" aria-label={t.study.grades[grade].cost(move, tenths(loss))}>
                {t.study.grades[grade].mark}
                {tenths(loss)}
              </span>{/if}
          </button>
        {/each}
      </div>
      {#key shown}<Decision {review} {verdict} next={nextPuzzle && openNextPuzzle} />{/key}
    {/if}
  </div>
  {#if traps.length}
    <section class="panel stack traps">
      <h2>{t.study.traps}</h2>
      {#each traps as { stop, board, beat, trap } (beat)}
        <button class="button" onclick={() => watch(stop)}>
          {t.table.turn(board.turn + 1, null)} · {t.news.trap(
            nameAt(board, trap.seat),
            trap.card,
            nameAt(board, beat.seat),
          )}
        </button>
      {/each}
    </section>
  {/if}
</div>

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.25rem;
    align-items: start;
  }
  .panel {
    padding: 0.7rem;
    gap: 0.5rem;
  }
  .decisions {
    grid-template-columns: minmax(0, 1fr);
  }
  .summary {
    align-content: center;
    min-height: 16.5rem;
  }
  .accuracy {
    color: var(--cream);
  }
  progress {
    width: 100%;
    accent-color: var(--amber);
  }
  .strip {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    padding-top: 0.35rem;
  }
  .strip button {
    position: relative;
    display: grid;
    align-content: start;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0.1rem 0.35rem;
    border: 2px solid var(--line);
    border-radius: 0.5rem;
    font-weight: 800;
    line-height: 1.15;
    background: var(--panel);
  }
  .strip .mistake {
    border-color: var(--vermilion);
  }
  .strip [aria-pressed="true"] {
    color: var(--ink);
    background: var(--cream);
  }
  small {
    font-size: 0.7rem;
    font-weight: 600;
  }
  .strip span {
    padding: 0 0.25em;
    border-radius: 0.3rem;
    font-size: 0.72rem;
    color: var(--ink);
    white-space: nowrap;
    background: var(--amber);
  }
  .strip .big_mistake span {
    background: var(--alarm);
  }
  h2 {
    font-size: 1.05rem;
  }
  /* One line, so that a long deal's decisions don't push the position off the screen. */
  @media (max-width: 699px), (max-height: 499px) {
    .strip {
      flex-wrap: nowrap;
      padding: 0.5rem 0.4rem 0.3rem 0.3rem;
      overflow-x: auto;
    }
    .strip button {
      flex: none;
    }
  }
  @media (min-width: 1100px) {
    .review {
      --board-height: clamp(16rem, 54dvh, 34rem);
      grid-template: "summary decisions" auto "traps decisions" 1fr / 21rem minmax(0, 1fr);
    }
    .summary {
      grid-area: summary;
    }
    .decisions {
      grid-area: decisions;
    }
    .traps {
      grid-area: traps;
    }
  }
</style>
