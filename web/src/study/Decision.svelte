<!-- One decision: the position as the player saw it, and what each option was worth. As a puzzle, it asks first. -->
<script lang="ts">
  import { MISTAKE, type Verdict } from "../protocol/generated";
  import { sceneOf } from "../animation/scene";
  import { progressOf } from "../table/captions";
  import { t } from "../i18n/i18n.svelte";
  import PositionPrompt from "./PositionPrompt.svelte";
  import Hands from "./Hands.svelte";
  import Options from "./Options.svelte";
  import { lossOf, moveName, reasonFor, tenths } from "./format";

  let { verdict, puzzle, next }: { verdict: Verdict; puzzle: boolean; next: () => void } = $props();

  let tried = $state<number | null>(null);
  let repeated = $state(false);

  const { position, options, made, mistake } = $derived(verdict);
  const { board, hand, prompt } = $derived(position);
  const asking = $derived(puzzle && tried === null);
  const nameAt = (place: number) => moveName(prompt.kind, options[place]?.picks ?? []);
  const marks = $derived({ [made]: t.study.played, ...(tried === null ? {} : { [tried]: t.study.tried }) });

  function answer(picks: number[]): void {
    const place = options.findIndex((option) => String(option.picks) === String(picks));
    repeated = place === made;
    if (!repeated) tried = place;
  }
</script>

<div class="decision">
  <div class={["verdict", { mistake }]} role="status">
    <h2>{progressOf(board).at(-1)}: {nameAt(made)}</h2>
    {#if asking}
      <p>{repeated ? t.study.puzzle.same : t.study.puzzle.find}</p>
    {:else}
      {#if tried !== null}
        {const loss = $derived(lossOf(options, tried))}
        <p>
          <b>
            {loss < MISTAKE / 2
              ? t.study.puzzle.solved(nameAt(tried))
              : t.study.puzzle.missed(nameAt(tried), tenths(loss))}
          </b>
        </p>
      {/if}
      {const loss = $derived(lossOf(options, made))}
      {#if mistake}
        <p><b>{t.study.mistake(tenths(loss))}</b> {reasonFor(verdict)}</p>
      {:else}
        <p>{loss < 0.05 ? t.study.wasBest : (loss < MISTAKE ? t.study.wasClose : t.study.wasFair)(tenths(loss))}</p>
      {/if}
    {/if}
  </div>
  <div class="stack position">
    <PositionPrompt scene={sceneOf(board, null, hand)} prompt={asking ? prompt : null} {answer} />
  </div>
  <div class="stack values">
    {#if puzzle}<button class={["button", { primary: !asking }]} onclick={next}>{t.study.puzzle.next}</button>{/if}
    {#if !asking}<Options kind={prompt.kind} {options} {marks} wrong={mistake ? made : undefined} />{/if}
    {#if board.players.some(({ known_hand }) => known_hand.length)}<Hands {board} />{/if}
  </div>
</div>

<style>
  .decision {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.25rem;
  }
  .verdict {
    padding: 0.5rem 0.75rem;
    border-left: 0.35rem solid var(--safe);
    border-radius: 0.5rem;
    background: var(--panel);
  }
  .mistake {
    border-color: var(--vermilion);
  }
  h2 {
    font-size: 1.1rem;
  }
  @media (max-width: 699px) {
    .position {
      --board-height: 14rem;
    }
  }
  @media (max-height: 499px) {
    .position {
      --board-height: 11.5rem;
    }
  }
  @media (min-width: 700px) {
    .decision {
      grid-template: "position verdict" auto "position values" 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .position {
      grid-area: position;
    }
  }
</style>
