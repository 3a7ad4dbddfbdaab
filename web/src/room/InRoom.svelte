<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import KeepAwake from "../device/KeepAwake.svelte";
  import JoinRoom from "../home/JoinRoom.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import type { Room } from "../protocol/generated";
  import { warmUp } from "../study/api";
  import { noteMatch } from "../study/recent";
  import Study from "../study/Study.svelte";
  import Table from "../table/Table.svelte";
  import TvLobby from "../tv/TvLobby.svelte";
  import TvTable from "../tv/TvTable.svelte";
  import TurnAlert from "./TurnAlert.svelte";
  import { invitation } from "./invitation.svelte";
  import Notices from "./Notices.svelte";
  import Reactions from "./Reactions.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room, go }: { session: RoomSession; room: Room; go: (route: Route) => void } = $props();

  /** The match being studied. The device stays in the room, so the next match takes its place. */
  let studying = $state<string | null>(null);

  const scene = $derived(session.playback.scene);

  const playing = $derived(scene?.seat != null);

  $effect(() => {
    if (playing) warmUp();
  });

  function leave(): void {
    if (session.me) session.send({ type: "remove", member: session.me.id });
    go(HOME);
  }

  $effect(() => {
    if (scene?.board.record && scene.seat !== null) noteMatch(scene.board, scene.seat);
  });

  $effect(() => {
    if (!session.disconnected) void invitation.look();
  });
</script>

<TurnAlert {session} {room} />
{#if !session.me}
  <JoinRoom {session} {room} {leave} />
{:else}
  {#if scene}
    {#key scene.board.match}
      {#if session.tv}
        <TvTable {session} {room} {scene} {leave} />
      {:else if studying && studying === scene.board.record}
        <Study source={studying} reviewed={scene.seat} close={() => (studying = null)} />
      {:else}
        <Table {session} {room} {scene} {leave} study={() => (studying = scene.board.record)} />
      {/if}
    {/key}
  {:else if session.tv}
    <TvLobby {session} {room} {leave} />
  {:else}
    <Lobby {session} {room} {leave} />
  {/if}
  {#if scene || session.tv}<KeepAwake />{/if}
  <Reactions {session} />
  <Notices {session} {room} />
{/if}
