<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import KeepAwake from "../device/KeepAwake.svelte";
  import JoinRoom from "../home/JoinRoom.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import type { LastMatch, Room } from "../protocol/generated";
  import { warmUp } from "../study/api";
  import Study from "../study/Study.svelte";
  import Table from "../table/Table.svelte";
  import TvLobby from "../tv/TvLobby.svelte";
  import TvTable from "../tv/TvTable.svelte";
  import TurnAlert from "./TurnAlert.svelte";
  import { invitation } from "./invitation.svelte";
  import Notice from "./Notice.svelte";
  import Notices from "./Notices.svelte";
  import Reactions from "./Reactions.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room, go }: { session: RoomSession; room: Room; go: (route: Route) => void } = $props();

  /** The match being studied. It stays open whatever the room does meanwhile. */
  let studying = $state.raw<LastMatch | null>(null);

  const scene = $derived(session.playback.scene);
  const playing = $derived(scene?.seat != null);

  const home = () => go(HOME);
  const study = () => (studying = session.you?.last_match ?? null);
  const stopStudying = () => (studying = null);

  $effect(() => {
    if (playing) warmUp();
  });

  $effect(() => {
    if (!session.disconnected) void invitation.look();
  });
</script>

<TurnAlert {session} {room} />
{#if !session.me}
  <JoinRoom {session} {room} {home} />
{:else}
  <Notices {session} {room}>
    {#if studying && room.playing}
      <Notice text={t.notices.nextMatch}>
        <button class="button" onclick={stopStudying}>{t.notices.toTable}</button>
      </Notice>
    {/if}
  </Notices>
  {#if studying}
    <Study source={studying.record} reviewed={studying.seat} close={stopStudying} />
  {:else if scene}
    {#key scene.board.match}
      {#if session.tv}
        <TvTable {session} {room} {scene} {home} />
      {:else}
        <Table {session} {room} {scene} {home} {study} />
      {/if}
    {/key}
  {:else if session.tv}
    <TvLobby {session} {room} {home} />
  {:else}
    <Lobby {session} {room} {home} {study} />
  {/if}
  {#if scene || session.tv}<KeepAwake />{/if}
  <Reactions {session} />
{/if}
