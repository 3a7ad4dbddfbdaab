<!-- A button that plays a typical continuation of each of a lesson's two moves. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import type { Examples } from "../protocol/generated";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Failure from "./Failure.svelte";
  import { tellApart } from "./format";
  import Replay from "./Replay.svelte";

  let { moves, load }: { moves: string[]; load: () => Promise<Response> } = $props();

  let examples = $state.raw<Promise<Examples> | null>(null);
  let line = $state(0);
  let at = $state(0);

  async function fetchExamples(): Promise<Examples> {
    [line, at] = [0, 0];
    const found: Examples = await (await load()).json();
    for (const { board } of found.lines.flat()) tellApart(board);
    return found;
  }
</script>

<button class="button show" onclick={() => (examples = fetchExamples())}><Icon name="play" />{t.study.showMe}</button>
{#if examples}
  <Dialog title={t.study.showMe} wide close={() => (examples = null)}>
    {#await examples}
      <p role="status">{t.study.thinking}</p>
    {:then { lines, taken }}
      <div class="cluster">
        {#each moves as move, place (place)}
          <button class="button" aria-pressed={line === place} onclick={() => ([line, at] = [place, 0])}>
            {t.study.after(move, taken[place] ?? 0)}
          </button>
        {/each}
      </div>
      <div class="example">
        {#key line}<Replay stops={lines[line] ?? []} bind:at autoplay />{/key}
      </div>
      <p class="note">{t.study.madeUp}</p>
    {:catch error}
      <Failure {error} retry={() => (examples = fetchExamples())} />
    {/await}
  </Dialog>
{/if}

<style>
  .example {
    --replay-height: clamp(13rem, 36dvh, 22rem);
  }
  [aria-pressed="true"] {
    color: var(--ink);
    background: var(--cream);
  }
</style>
