<script lang="ts">
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import DealScores from "../table/DealScores.svelte";
  import NextSteps from "../table/NextSteps.svelte";
  import Sheets from "../table/Sheets.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session, room, scene, close }: { session: RoomSession; room: Room; scene: Scene; close: () => void } = $props();

  const { board } = $derived(scene);
</script>

<section class="panel" aria-label={t.results.title}>
  <div class="top">
    <h2>{board.winners.length ? t.results.title : t.results.afterDeal(board.deal + 1)}</h2>
    <NextSteps {session} {room} {scene} />
    <button class="icon-button" aria-label={t.close} onclick={close}><Icon name="close" /></button>
  </div>
  <div
    class={[
      "stack",
      { summed: board.sheets.length && board.winners.length, few: board.players.length <= 5 && !board.sheets.length },
    ]}
  >
    <DealScores {board} {room} />
    {#if board.sheets.length}<Sheets {board} />{/if}
  </div>
</section>

<style>
  section {
    --skill-lines: 0;
    --sheet-width: 6.5rem;
    --tile-height: 1.25;
    display: grid;
    grid-area: 1 / 1 / -1 / 2;
    gap: 0.4rem;
    align-content: start;
    padding: 0.5rem 0.9rem;
    overflow: hidden;
    line-height: 1.25;
    background: var(--table);
  }
  .top {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  h2 {
    flex: 1;
    font-size: 1.5rem;
    white-space: nowrap;
  }
  .stack {
    gap: 0.45rem;
  }
  /* The standings beside it show the sums, and the sheets need the room. */
  .summed :global(.figures) {
    display: none;
  }
  .few {
    gap: 1.25rem;
    padding-top: 1rem;
    font-size: 1.45rem;
  }
  section :global(.figures :is(th, td)) {
    padding-block: 0.15em;
  }
</style>
