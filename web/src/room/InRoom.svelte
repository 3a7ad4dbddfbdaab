<script lang="ts">
  import { untrack } from "svelte";
  import { HOME, type Route } from "../app/route";
  import KeepAwake from "../device/KeepAwake.svelte";
  import JoinRoom from "../home/JoinRoom.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import type { Room } from "../protocol/generated";
  import { warmUp } from "../study/api";
  import Study from "../study/Study.svelte";
  import Table from "../table/Table.svelte";
  import TvLobby from "../tv/TvLobby.svelte";
  import TvTable from "../tv/TvTable.svelte";
  import { setNames } from "../ui/names";
  import TurnAlert from "./TurnAlert.svelte";
  import { invitation } from "./invitation.svelte";
  import Notice from "./Notice.svelte";
  import Notices from "./Notices.svelte";
  import Reactions from "./Reactions.svelte";
  import type { RoomSession } from "./session.svelte";

  interface Props {
    session: RoomSession;
    room: Room;
    route: Route;
    go: (route: Route) => void;
    back: () => void;
  }

  let { session, room, route, go, back }: Props = $props();

  const scene = $derived(session.playback.scene);
  const playing = $derived(scene?.seat != null);

  const screen = $derived(!session.me ? "joining" : scene ? "table" : "lobby");

  const home = () => go(HOME);

  function study(): void {
    const last = session.you?.last_match;
    if (last) go({ tv: false, code: room.code, match: last.record, seat: last.seat ?? undefined });
  }

  setNames(() =>
    [...room.members, ...(scene?.board.players.map(({ member }) => member) ?? [])].map(({ name }) => name),
  );

  $effect(() => {
    if (screen && !untrack(() => route.match)) scrollTo(0, 0);
  });

  $effect(() => {
    if (playing) warmUp();
  });

  $effect(() => {
    if (!session.disconnected) void invitation.look();
  });
</script>

<TurnAlert {session} {room} />
{#if session.me}
  <Notices {session} {room}>
    {#if route.match && room.playing}
      <Notice text={t.notices.nextMatch}>
        <button class="button" onclick={() => go({ tv: false, code: room.code })}>{t.notices.toTable}</button>
      </Notice>
    {/if}
  </Notices>
  {#if scene || session.tv}<KeepAwake />{/if}
  <Reactions {session} />
{/if}
{#if route.match}
  <!-- It stays open whatever the room does meanwhile. -->
  {#key route}<Study {route} {go} {back} />{/key}
{:else if !session.me}
  <JoinRoom {session} {room} {home} />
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
