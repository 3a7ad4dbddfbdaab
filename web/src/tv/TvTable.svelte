<!-- A match on the shared screen, which knows only what every player knows. -->
<script lang="ts">
  import { untrack } from "svelte";
  import QrCode from "../lobby/QrCode.svelte";
  import Standings from "../lobby/Standings.svelte";
  import { gameOf, traitsIn } from "../lobby/variants";
  import { MOST_SEATS, type Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { narrate } from "../animation/narration";
  import type { Scene } from "../animation/scene";
  import Announcer from "../table/Announcer.svelte";
  import { briefOf, isOpening, progressOf, statusLine } from "../table/captions";
  import Pool from "../table/Pool.svelte";
  import { ResultsPanel } from "../table/results.svelte";
  import Rows from "../table/Rows.svelte";
  import Scores from "../table/Scores.svelte";
  import Strip from "../table/Strip.svelte";
  import Effects from "../table/Effects.svelte";
  import StandIn from "../table/StandIn.svelte";
  import Timer from "../table/Timer.svelte";
  import { t } from "../i18n/i18n.svelte";
  import TvMenu from "./TvMenu.svelte";
  import TvResults from "./TvResults.svelte";

  let { session, room, scene, home }: { session: RoomSession; room: Room; scene: Scene; home: () => void } = $props();

  const playback = untrack(() => session.playback);
  const results = new ResultsPanel(playback);

  const { board, news } = $derived(scene);
  const drafting = $derived(board.pool.length > 0);
  // The caption keeps telling of a taken row until the next count of three.
  const talk = $derived(news?.type === "take" ? narrate(news, board) : "");
  const brief = $derived(isOpening(scene, playback.log) ? briefOf(board) : "");
  const traits = $derived(traitsIn(board.rules));
  /** Whether the scores need space for hands beside or under them. */
  const hands = $derived((traits.drafts || traits.keeps_cards) && !results.open);
  const evening = $derived(
    results.open && board.record && !board.sheets.length && room.standings.some(({ matches }) => matches > 1),
  );
  const doing = $derived(statusLine(playback, scene));
</script>

<main class={{ hands, crowded: board.players.length > 7 }} bind:this={playback.root}>
  <div class="corner">
    <div class="qr"><QrCode code={room.code} /></div>
    <h1>
      <span class="code" style:--letters={room.code.length}>{room.code}</span>
      <small>
        {#each progressOf(board) as part (part)}<span>{part}</span>{/each}
      </small>
    </h1>
    <TvMenu {session} {room} {home} />
    <p class="game">{gameOf(board.rules)}</p>
  </div>
  {#if evening}
    <div class="panel evening"><Standings standings={room.standings.slice(0, MOST_SEATS)} /></div>
  {:else}
    <div class="scores"><Scores {session} {scene} {hands} /></div>
  {/if}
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
      <p>
        {#if talk}<strong>{talk}</strong>{:else if brief}<span class="brief">{brief}</span>{/if}
        <span class="doing">{doing === talk ? "" : doing}</span>
      </p>
      {#if board.deal_over && !playback.busy}<button class="button" onclick={() => (results.open = true)}>
          {t.act.showScores}
        </button>{/if}
      <StandIn {session} {board} />
      <Timer {session} />
    </div>
    {#if !drafting}<Strip {playback} {scene} />{/if}
  {/if}
  <Announcer {playback} {board} />
</main>

<style>
  main {
    --side: 31%;
    --name-size: 1rem;
    --shape: 1.1;
    --widest-play: 11em;
    --strip-height: 4.3rem;
    --plays-width: 16rem;
    position: relative;
    display: grid;
    grid-template:
      "middle corner" auto "middle scores" minmax(0, 1fr)
      "caption caption" auto "plays plays" auto / minmax(0, 1fr) var(--side);
    column-gap: 0.75rem;
    height: var(--screen-height);
    padding: max(0.5vh, 5vh - var(--notices-height, 0px)) 5vw 5vh;
    overflow: clip;
  }
  .corner {
    display: grid;
    grid-area: corner;
    grid-template: "qr code menu" "qr game game" / 3.4rem minmax(0, 1fr) auto;
    column-gap: 0.5rem;
    align-items: center;
    margin-bottom: 0.3rem;
  }
  .corner > :global(.icon-button) {
    grid-area: menu;
    width: 1.6rem;
    height: 1.6rem;
  }
  .qr {
    grid-area: qr;
  }
  h1 {
    display: flex;
    grid-area: code;
    gap: 0.5rem;
    align-items: center;
    font-size: 1.6rem;
    font-weight: 900;
    line-height: 1.1;
    color: var(--amber);
  }
  .code {
    font-size: max(1rem, 1em * 4 / var(--letters));
  }
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    white-space: nowrap;
  }
  small,
  .game {
    font-size: var(--least-text);
    font-weight: 700;
    line-height: 1.1;
    color: var(--cream);
  }
  .game {
    grid-area: game;
  }
  .scores {
    --across: 1;
    --score-gap: 0.15rem;
    --padding: 0.3em;
    --hand-size: var(--least-text);
    --tile-height: 1.25;
    grid-area: scores;
  }
  :is(.hands, .crowded) .scores {
    --padding: 0;
    --badge: 1.2em;
    --total-size: 1.1em;
  }
  .crowded .scores {
    --padding: 0.1em;
  }
  .hands {
    --side: 53%;
  }
  .hands.crowded {
    --side: 57%;
  }
  .hands.crowded .scores {
    --beside: 14rem minmax(0, 1fr);
  }
  .evening {
    grid-area: scores;
    padding: 0.5rem;
  }
  .evening :global(.played) {
    display: none;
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
    min-height: 2.7rem;
    font-size: 1.05rem;
    font-weight: 600;
    line-height: 1.15;
  }
  .caption p {
    display: grid;
    flex: 1;
    text-align: center;
  }
  .caption strong {
    font-weight: 800;
    color: var(--alarm);
  }
  .brief {
    font-size: 0.9rem;
    color: var(--amber);
  }
  .caption :global(.button) {
    flex: none;
    min-height: 1.7rem;
    font-size: var(--least-text);
  }
</style>
