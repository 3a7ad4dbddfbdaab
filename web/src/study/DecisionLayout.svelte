<!-- A position with all that its player knew, a verdict above it, and whatever goes with that. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { sceneOf } from "../animation/scene";
  import type { Verdict } from "../protocol/generated";
  import Tracker from "../table/Tracker.svelte";
  import Hands from "./Hands.svelte";
  import PositionPrompt from "./PositionPrompt.svelte";

  interface Props {
    verdict: Verdict;
    /** Whether the position waits for an answer. Then nothing is marked on it. */
    asking: boolean;
    answer: (picks: number[]) => void;
    wrong: boolean;
    /** Whether to show the players even if all their cards are hidden. */
    players?: boolean;
    words: Snippet;
    children: Snippet;
    footer?: Snippet;
  }

  let { verdict, asking, answer, wrong, players = false, words, children, footer }: Props = $props();

  const { board, hand, prompt } = $derived(verdict.position);
  const scene = $derived(sceneOf(board, null, hand));
</script>

<div class="decision">
  <div class={["verdict", { mistake: wrong }]} role="status">{@render words()}</div>
  <div class="stack position">
    <PositionPrompt {scene} prompt={asking ? prompt : null} {answer} marked={asking ? null : verdict.lesson} />
  </div>
  <div class="stack values">
    {@render children()}
    {#if players || board.players.some(({ known_hand }) => known_hand.length)}<Hands {board} />{/if}
    {#if !board.pool.length}<Tracker {scene} />{/if}
    {@render footer?.()}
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
  .values :global(.onwards > .button) {
    flex: 1 1 auto;
  }
  .verdict :global(h2) {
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
