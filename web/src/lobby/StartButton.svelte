<script lang="ts">
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { whyNotStart } from "./variants";

  let { session, room, label }: { session: RoomSession; room: Room; label: string } = $props();

  const whyNot = $derived(whyNotStart(room.rules, room.lineup.length));
</script>

<div>
  {#if session.hosts}
    {#if whyNot}<p class="note" role="status">{whyNot}</p>{/if}
    <button
      class="button primary"
      disabled={whyNot !== "" || room.playing}
      onclick={() => session.send({ type: "start" })}
    >
      {label}
    </button>
  {:else}
    <p role="status">{session.host ? t.lobby.waitingForHost(session.host.name) : t.lobby.tooFew}</p>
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
