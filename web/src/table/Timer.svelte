<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session }: { session: RoomSession } = $props();

  const HURRY = 5;

  const { waiting, busy } = $derived(session.playback);
  const seconds = $derived.by(() => {
    if (!waiting || waiting.time_left === null || busy) return null;
    const { receivedAt, opens_in, time_left, paused } = waiting;
    return Math.ceil((paused ? time_left : Math.min(time_left, msUntil(receivedAt + opens_in + time_left))) / 1000);
  });
  const paused = $derived(waiting?.paused ?? false);
</script>

{#if seconds !== null}
  <div class={{ hurry: seconds <= HURRY && !paused }}>
    <span role="timer" aria-label={t.table.timeLeft}>{paused ? t.table.paused : seconds}</span>
    {#if session.hosts}
      <button
        aria-label={paused ? t.table.resume : t.table.pause}
        onclick={() => session.send({ type: "pause", paused: !paused })}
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
