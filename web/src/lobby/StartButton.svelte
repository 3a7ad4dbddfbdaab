<script lang="ts">
  import type { Room } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import { t } from "../words/words.svelte";
  import { whyNotStart } from "./variants";

  let { visit, room, label }: { visit: Visit; room: Room; label: string } = $props();

  const whyNot = $derived(whyNotStart(room.rules, room.lineup.length));
</script>

<div>
  {#if visit.hosts}
    {#if whyNot}<p class="note" role="status">{whyNot}</p>{/if}
    <button
      class="button primary"
      disabled={whyNot !== "" || room.playing}
      onclick={() => visit.send({ type: "start" })}
    >
      {label}
    </button>
  {:else}
    <p role="status">{visit.host ? t.lobby.waitingForHost(visit.host.name) : t.lobby.tooFew}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
    font-weight: 700;
    text-align: center;
  }
</style>
