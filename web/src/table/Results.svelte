<script lang="ts">
  import Standings from "../lobby/Standings.svelte";
  import type { Room } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import type { Scene } from "../show/scene";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import DealScores from "./DealScores.svelte";
  import Onwards from "./Onwards.svelte";
  import Sheets from "./Sheets.svelte";

  let { visit, room, scene, close }: { visit: Visit; room: Room; scene: Scene; close: () => void } = $props();

  const { board } = $derived(scene);
</script>

<Dialog
  title={board.winners.length ? t.results.title : t.results.afterDeal(board.deal + 1)}
  wide={board.sheets.length > 3}
  {close}
>
  <DealScores {board} />
  {#if board.sheets.length}<Sheets {board} />{/if}
  {#if board.record}
    {#if room.standings.some(({ matches }) => matches > 1)}<Standings standings={room.standings} />{/if}
    <a class="button" href="api/records/{board.record}" download><Icon name="download" />{t.results.download}</a>
  {/if}
  {#snippet footer()}<Onwards {visit} {room} {scene} />{/snippet}
</Dialog>
