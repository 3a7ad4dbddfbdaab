<!-- A match on the shared screen, which knows only what every player knows. -->
<script lang="ts">
  import { untrack } from "svelte";
  import QrCode from "../lobby/QrCode.svelte";
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { narrate } from "../animation/narration";
  import type { Scene } from "../animation/scene";
  import Announcer from "../table/Announcer.svelte";
  import { statusLine, progressOf } from "../table/captions";
  import Plays from "../table/Plays.svelte";
  import Pool from "../table/Pool.svelte";
  import { ResultsPanel } from "../table/results.svelte";
  import Rows from "../table/Rows.svelte";
  import Scores from "../table/Scores.svelte";
  import { doneIn } from "../table/seats";
  import Effects from "../table/Effects.svelte";
  import StandIn from "../table/StandIn.svelte";
  import Timer from "../table/Timer.svelte";
  import { t } from "../i18n/i18n.svelte";
  import TvMenu from "./TvMenu.svelte";
  import TvResults from "./TvResults.svelte";

  let { session, room, scene, home }: { session: RoomSession; room: Room; scene: Scene; home: () => void } = $props();

  const MOST_HANDS_SHOWN = 7;

  const playback = untrack(() => session.playback);
  const results = new ResultsPanel(playback);

  const { board, news } = $derived(scene);
  const drafting = $derived(board.pool.length > 0);
  // The caption keeps telling of a taken row until the next count of three.
  const talk = $derived(news?.type === "take" ? narrate(news, board) : "");
  const doing = $derived(statusLine(playback, scene));
</script>

<main class={{ drafting }} bind:this={playback.root}>
  <div class="corner">
    <div class="qr"><QrCode code={room.code} /></div>
    <h1>{room.code}<small>{progressOf(board).join(" · ")}</small></h1>
    <TvMenu {session} {room} {home} />
  </div>
  <div
    class="scores"
    style:--padding={board.players.length > 7 ||
    board.rules.hand_limit ||
    board.players.some(({ known_hand }) => known_hand.length)
      ? "0.05em"
      : "0.35em"}
  >
    <Scores {session} {scene} hands={board.players.length <= MOST_HANDS_SHOWN - (board.rules.hand_size > 10 ? 3 : 0)} />
  </div>
  {#if results.open}
    <TvResults {session} {room} {scene} close={() => (results.open = false)} />
  {:else}
    <div class="middle">
      {#if drafting}
        <Pool {board} />
      {:else}
        <Rows rows={board.rows} bothEnds={board.rules.both_ends} landing={scene.landing} take={scene.take} />
        <Effects {scene} />
      {/if}
    </div>
    <div class="caption">
      <p class="clipped"><strong>{talk}</strong> {doing === talk ? "" : doing}</p>
      {#if board.deal_over && !playback.busy}<button class="button" onclick={() => (results.open = true)}>
          {t.act.showScores}
        </button>{/if}
      <StandIn {session} {board} />
      <Timer {session} />
    </div>
    {#if !drafting}<div class="plays"><Plays {scene} done={doneIn(playback, scene)} /></div>{/if}
  {/if}
  <Announcer {playback} {board} />
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      "middle corner" auto "middle scores" minmax(0, 1fr)
      "caption caption" 1.8rem "plays plays" auto / minmax(0, 70fr) minmax(0, 30fr);
    column-gap: 0.75rem;
    height: var(--screen-height);
    padding: max(0.5vh, 5vh - var(--notices-height, 0px)) 5vw 5vh;
    overflow: clip;
  }
  .corner {
    position: relative;
    display: flex;
    grid-area: corner;
    gap: 0.5rem;
    align-items: start;
    margin-bottom: 0.4rem;
  }
  /* Beside the room code there is no space for it. */
  .corner > :global(.hint) {
    position: absolute;
    inset: auto 0 100% auto;
    max-width: none;
  }
  .qr {
    flex: none;
    width: 3.4rem;
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: 2.1rem;
    font-weight: 900;
    line-height: 1.15;
    color: var(--amber);
  }
  small {
    display: block;
    font-size: 0.8rem;
    white-space: nowrap;
    font-weight: 700;
    color: var(--cream);
  }
  .scores {
    --across: 1;
    --score-gap: 0.2rem;
    --hand-size: 0.75em;
    grid-area: scores;
  }
  .middle {
    position: relative;
    z-index: 3;
    grid-area: middle;
  }
  .caption {
    display: flex;
    grid-area: caption;
    gap: 0.5rem;
    align-items: center;
    font-size: 1.1rem;
    font-weight: 600;
  }
  .caption p {
    flex: 1;
    text-align: center;
  }
  .caption strong {
    font-weight: 800;
    color: var(--alarm);
  }
  .caption :global(.button) {
    flex: none;
    min-height: 1.7rem;
    font-size: 0.8rem;
  }
  .plays {
    --name-size: 1rem;
    --shape: 1.1;
    z-index: 2;
    grid-area: plays;
    height: 4.7rem;
  }
</style>
