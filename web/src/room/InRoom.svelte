<script lang="ts">
  import { FRONT, type Route } from "../app/route";
  import KeepAwake from "../device/KeepAwake.svelte";
  import Door from "../front/Door.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import type { Room } from "../protocol/generated";
  import { warmUp } from "../study/api";
  import { noteMatch } from "../study/recent";
  import Study from "../study/Study.svelte";
  import Table from "../table/Table.svelte";
  import TvLobby from "../tv/TvLobby.svelte";
  import TvTable from "../tv/TvTable.svelte";
  import Attention from "./Attention.svelte";
  import { invitation } from "./invitation.svelte";
  import Notices from "./Notices.svelte";
  import Reactions from "./Reactions.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, room, go }: { visit: Visit; room: Room; go: (route: Route) => void } = $props();

  /** The match being studied. The device stays in the room, so the next match takes its place. */
  let studying = $state<string | null>(null);

  const scene = $derived(visit.stage.scene);

  const playing = $derived(scene?.seat != null);

  $effect(() => {
    if (playing) warmUp();
  });

  function leave(): void {
    if (visit.me) visit.send({ type: "remove", member: visit.me.id });
    go(FRONT);
  }

  $effect(() => {
    if (scene?.board.record && scene.seat !== null) noteMatch(scene.board, scene.seat);
  });

  $effect(() => {
    if (!visit.cutOff) void invitation.look();
  });
</script>

<Attention {visit} {room} />
{#if !visit.me}
  <Door {visit} {room} {leave} />
{:else}
  {#if scene}
    {#key scene.board.match}
      {#if visit.tv}
        <TvTable {visit} {room} {scene} {leave} />
      {:else if studying && studying === scene.board.record}
        <Study source={studying} reviewed={scene.seat} close={() => (studying = null)} />
      {:else}
        <Table {visit} {room} {scene} {leave} study={() => (studying = scene.board.record)} />
      {/if}
    {/key}
  {:else if visit.tv}
    <TvLobby {visit} {room} {leave} />
  {:else}
    <Lobby {visit} {room} {leave} />
  {/if}
  {#if scene || visit.tv}<KeepAwake />{/if}
  <Reactions {visit} />
  <Notices {visit} {room} />
{/if}
