<script lang="ts">
  import { FRONT, type Route } from "../app/route";
  import KeepAwake from "../device/KeepAwake.svelte";
  import Door from "../front/Door.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import type { Room } from "../protocol/generated";
  import Table from "../table/Table.svelte";
  import TvLobby from "../tv/TvLobby.svelte";
  import TvTable from "../tv/TvTable.svelte";
  import Attention from "./Attention.svelte";
  import { invitation } from "./invitation.svelte";
  import Notices from "./Notices.svelte";
  import Reactions from "./Reactions.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, room, go }: { visit: Visit; room: Room; go: (route: Route) => void } = $props();

  const scene = $derived(visit.stage.scene);

  function leave(): void {
    if (visit.me) visit.send({ type: "remove", member: visit.me.id });
    go(FRONT);
  }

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
      {#if visit.tv}<TvTable {visit} {room} {scene} {leave} />{:else}<Table {visit} {room} {scene} {leave} />{/if}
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
