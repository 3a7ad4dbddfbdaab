<!-- A deal, forwards and back, with all hands shown. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ReplayStep } from "../protocol/generated";
  import { narrate } from "../animation/narration";
  import { sceneOf } from "../animation/scene";
  import { Timeline } from "../animation/timeline.svelte";
  import { progressOf, winnersOf } from "../table/captions";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import BoardView from "./BoardView.svelte";
  import Hands from "./Hands.svelte";

  interface Props {
    stops: ReplayStep[];
    at: number;
    /** Steps over either end, into another deal. */
    leave?: (step: -1 | 1) => void;
    /** It plays on by itself until a control is used. */
    autoplay?: boolean;
  }

  let { stops, at = $bindable(), leave, autoplay = false }: Props = $props();

  const PAUSE_MS = 700;

  let root = $state<HTMLElement | null>(null);

  const timeline = new Timeline({ root: () => root });
  const last = $derived(stops.length - 1);
  const before = $derived(stops[at - 1]);
  const board = $derived(stops[at]?.board);
  const place = $derived(at === last ? t.study.end : board ? progressOf(board).at(-1) : "");

  function jump(stop: number): void {
    timeline.stop();
    const { board } = stops[(at = stop)] ?? {};
    if (board) timeline.scene = sceneOf(board, null, []);
  }

  function step(by: -1 | 1, goOn = false): void {
    const next = at + by;
    if (next < 0 || next > last) return leave?.(by);
    if (by < 0) return jump(next);
    jump(at);
    for (const beat of stops[at]?.beats ?? []) timeline.enqueueBeat(beat);
    timeline.enqueue(() => {}, goOn ? PAUSE_MS : 0);
    timeline.enqueue(() => {
      jump(next);
      if (goOn) queueMicrotask(() => step(1, true));
    });
    at = next;
    timeline.play();
  }

  function onkeydown({ key, target, altKey }: KeyboardEvent): void {
    if (altKey || (target as Element).matches("input, select")) return;
    if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
  }

  untrack(() => jump(at));
  $effect(() => {
    if (autoplay) {
      timeline.enqueue(() => {}, PAUSE_MS);
      timeline.enqueue(() => queueMicrotask(() => step(1, true)));
      untrack(() => timeline.play());
    }
    return () => timeline.stop();
  });
</script>

<svelte:window {onkeydown} />

{#if timeline.scene && board}
  <div class="replay" bind:this={root}>
    <div class="stack">
      <BoardView scene={timeline.scene} plays />
      <div class="controls">
        <button class="button" aria-label={t.study.back} onclick={() => step(-1)}><Icon name="left" bold /></button>
        <label>
          <b>{place}</b>
          <input type="range" max={last} aria-valuetext={place} bind:value={() => at, jump} />
        </label>
        <button class="button primary" aria-label={t.study.forward} onclick={() => step(1)}>
          <Icon name="right" bold />
        </button>
      </div>
    </div>
    <div class="stack">
      <Hands board={timeline.scene.board} />
      <p class="note" role="status">
        {before?.beats.map((beat) => narrate(beat, board)).join(" ")}
        {#if board.winners.length}<b>{winnersOf(board)}</b>{/if}
      </p>
    </div>
  </div>
{/if}

<style>
  .replay {
    --board-height: var(--replay-height, clamp(15rem, 42dvh, 30rem));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.25rem;
  }
  .controls {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr) 4rem;
    gap: 0.6rem;
  }
  label {
    display: grid;
    text-align: center;
  }
  input {
    min-width: 0;
    accent-color: var(--amber);
  }
  @media (min-width: 700px) {
    .replay {
      --board-height: var(--replay-height, max(13rem, 100dvh - 12.5rem));
      grid-template-columns: minmax(0, 1fr) minmax(17rem, 30%);
    }
  }
</style>
