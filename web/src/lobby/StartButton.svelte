<script lang="ts">
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { whyNotStart } from "./variants";

  let { session, room, label }: { session: RoomSession; room: Room; label: string } = $props();

  const whyNot = $derived(whyNotStart(room.rules, room.lineup.length));
  const hostIsGone = $derived.by(() => {
    const players = session.playback.scene?.board.players ?? [];
    const hasStandIn = players.some(({ member, away }) => away && member.id === room.host);
    return hasStandIn || (!!session.host && session.isOffline(session.host));
  });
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
  {:else if session.host && hostIsGone && session.me?.role === "person"}
    {const me = $derived(session.me.id)}
    <p role="status">{t.lobby.hostIsGone(session.host.name)}</p>
    <button class="button" disabled={!!room.claim} onclick={() => session.send({ type: "name_host", member: me })}>
      {t.people.claimHost}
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
