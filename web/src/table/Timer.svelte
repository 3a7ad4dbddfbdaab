<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { Visit } from "../room/visit.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";

  let { visit }: { visit: Visit } = $props();

  const HURRY = 5;

  const { waiting, busy } = $derived(visit.stage);
  const seconds = $derived.by(() => {
    if (!waiting || waiting.time_left === null || busy) return null;
    const { heardAt, opens_in, time_left, paused } = waiting;
    return Math.ceil((paused ? time_left : Math.min(time_left, msUntil(heardAt + opens_in + time_left))) / 1000);
  });
  const paused = $derived(waiting?.paused ?? false);
</script>

{#if seconds !== null}
  <div class={{ hurry: seconds <= HURRY && !paused }}>
    <span role="timer" aria-label={t.table.timeLeft}>{paused ? t.table.paused : seconds}</span>
    {#if visit.hosts}
      <button
        aria-label={paused ? t.table.resume : t.table.pause}
        onclick={() => visit.send({ type: "pause", paused: !paused })}
      >
        <Icon name={paused ? "play" : "pause"} />
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    border: 0.125rem solid currentColor;
    border-radius: 1em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    color: var(--amber);
  }
  span {
    min-width: 2.1em;
    padding: 0 0.4em;
    text-align: center;
  }
  button {
    display: grid;
    place-items: center;
    width: 2em;
    min-height: 1.6rem;
  }
  .hurry {
    color: #fff;
    background: #b92f17;
  }
</style>
