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

  interface Props {
    visit: Visit;
    room: Room;
    scene: Scene;
    study: () => void;
    close: () => void;
  }

  let { visit, room, scene, study, close }: Props = $props();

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
    <button class="button study" onclick={study}>
      <Icon name="chart" />{scene.seat === null ? t.study.replay : t.study.invitation}
    </button>
    {#if room.standings.some(({ matches }) => matches > 1)}<Standings standings={room.standings} />{/if}
    <a class="button" href="api/records/{board.record}" download><Icon name="download" />{t.results.download}</a>
  {/if}
  {#snippet footer()}<Onwards {visit} {room} {scene} />{/snippet}
</Dialog>
