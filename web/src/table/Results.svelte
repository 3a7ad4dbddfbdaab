<script lang="ts">
  import Standings from "../lobby/Standings.svelte";
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import DealScores from "./DealScores.svelte";
  import NextSteps from "./NextSteps.svelte";
  import Sheets from "./Sheets.svelte";

  interface Props {
    session: RoomSession;
    room: Room;
    scene: Scene;
    study: () => void;
    automatic: boolean;
    close: () => void;
  }

  let { session, room, scene, study, automatic, close }: Props = $props();

  const { board } = $derived(scene);
</script>

<Dialog
  title={board.winners.length ? t.results.title : t.results.afterDeal(board.deal + 1)}
  wide={board.sheets.length > 3}
  {automatic}
  {close}
>
  <DealScores {board} {room} />
  {#if board.sheets.length}<Sheets {board} />{/if}
  {#if board.record}
    <button class="button study" onclick={study}>
      <Icon name="chart" />{scene.seat === null ? t.study.replay : t.study.invitation}
    </button>
    {#if room.standings.some(({ matches }) => matches > 1)}<Standings standings={room.standings} />{/if}
    <a class="button" href="api/records/{board.record}" download><Icon name="download" />{t.results.download}</a>
  {/if}
  {#snippet footer()}<NextSteps {session} {room} {scene} />{/snippet}
</Dialog>
