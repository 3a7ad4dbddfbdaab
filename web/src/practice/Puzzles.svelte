<!-- One puzzle after another: the player's own mistakes that are due, and then mined ones. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { replaceRoute } from "../app/history";
  import { HOME } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import type { Puzzle as Fetched } from "../protocol/generated";
  import { ApiError, request } from "../study/api";
  import Failure from "../study/Failure.svelte";
  import Puzzle from "./Puzzle.svelte";
  import type { LessonCode } from "./topics";

  interface Props {
    lesson: LessonCode | undefined;
    first?: string;
    /** Whether the page's address follows the puzzle. */
    addressed?: boolean;
  }

  let { lesson, first, addressed = false }: Props = $props();

  let puzzle = $state.raw<Fetched | null>(null);
  let failure = $state.raw<{ error: unknown; retry: () => void } | null>(null);
  let box = $state<HTMLElement>();
  let closed = false;

  async function load(id?: string): Promise<void> {
    failure = null;
    try {
      const response = await request(`puzzles/${id ?? (lesson ? `next?lesson=${lesson}` : "next")}`);
      const [next, isLater]: [Fetched, boolean] = [await response.json(), puzzle !== null];
      if (closed) return;
      puzzle = next;
      if (addressed) replaceRoute({ ...HOME, page: "puzzles", topic: lesson, puzzle: next.id });
      if (isLater) {
        box?.focus({ preventScroll: true });
        box?.scrollIntoView();
      }
    } catch (error) {
      const missing = error instanceof ApiError && error.reason === "no_match";
      failure = { error: missing ? new ApiError("no_puzzle") : error, retry: () => load(id) };
    }
  }

  void load(untrack(() => first));
  $effect(() => () => (closed = true));
</script>

<div class="stack" tabindex="-1" bind:this={box}>
  {#if failure}
    <div class="panel stack">
      <Failure {...failure} />
      {#if first && !puzzle}<button class="button" onclick={() => load()}>{t.puzzles.next}</button>{/if}
    </div>
  {/if}
  {#if puzzle}
    {#key puzzle}<Puzzle {puzzle} inGuide={!addressed} next={() => load()} />{/key}
  {:else if !failure}
    <p role="status">{t.puzzles.loading}</p>
  {/if}
</div>
