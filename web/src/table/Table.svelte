<!-- A match on a phone or a laptop. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import { t } from "../i18n/i18n.svelte";
  import Actions from "./Actions.svelte";
  import Announcer from "./Announcer.svelte";
  import { briefOf, instruction, isOpening, statusLine } from "./captions";
  import { MoveSelection } from "./selection.svelte";
  import Hand from "./Hand.svelte";
  import KnownCards from "./KnownCards.svelte";
  import Log from "./Log.svelte";
  import Pool from "./Pool.svelte";
  import { describe, stepsOf } from "./previews";
  import Results from "./Results.svelte";
  import { ResultsPanel } from "./results.svelte";
  import Rows from "./Rows.svelte";
  import Scores from "./Scores.svelte";
  import Strip from "./Strip.svelte";
  import Effects from "./Effects.svelte";
  import Timer from "./Timer.svelte";
  import Toolbar from "./Toolbar.svelte";

  interface Props {
    session: RoomSession;
    room: Room;
    scene: Scene;
    study: () => void;
    home: () => void;
  }

  let { session, room, scene, study, home }: Props = $props();

  const playback = untrack(() => session.playback);
  const selection = new MoveSelection(untrack(() => session));
  const results = new ResultsPanel(playback);
  const laptop = new MediaQuery("(min-width: 900px) and (min-height: 560px)");
  const wide = new MediaQuery("(min-width: 1200px) and (min-height: 560px)");
  const tall = new MediaQuery("(min-height: 700px)");

  const { board } = $derived(scene);
  const { prompt } = $derived(selection);
  const promptId = $derived(prompt?.id);
  const timed = $derived(room.settings.timer !== null);
  /** As text, so that an update which leaves the selection as it is doesn't report it again. */
  const selected = $derived(prompt && `${promptId} ${selection.cards} ${selection.options}`);
  const drafting = $derived(board.pool.length > 0);
  const seated = $derived(session.you?.seat != null);
  const { preview } = $derived(selection);
  const brief = $derived(isOpening(scene, playback.log) ? briefOf(board) : "");
  const handsFit = $derived(board.players.length <= 2 + (tall.current ? 2 : 0) + (laptop.current ? 2 : 0));
  const offer = $derived(
    prompt?.kind === "row"
      ? {
          rows: prompt.choices,
          selected: selection.options,
          label: rowLabel,
          pick: (row: number) => selection.pickOption(row),
        }
      : undefined,
  );

  function rowLabel(row: number): string {
    const [step] = stepsOf(prompt, [row]);
    return step ? describe(step) : t.table.rowName(row + 1);
  }

  function skip(): void {
    if (playback.busy && session.you?.may_skip && !drafting) session.send({ type: "skip" });
  }

  /** A new question moves the focus to its choices, unless the player is busy elsewhere on the page. */
  async function focusChoices(): Promise<void> {
    await tick();
    if (!document.activeElement?.matches("body, .confirm")) return;
    const choices = playback.root?.querySelector<HTMLElement>(".middle button:not([tabindex='-1'])");
    (choices ?? playback.root?.querySelector<HTMLElement>(".own button:not([tabindex='-1'])"))?.focus({
      preventScroll: true,
    });
  }

  $effect(() => {
    if (promptId !== undefined) void focusChoices();
  });

  $effect(() => {
    if (timed && selected && !session.disconnected) untrack(() => selection.report());
  });
</script>

<main class={{ limited: board.rules.hand_limit }} style:--players={board.players.length} bind:this={playback.root}>
  <div class="top"><Toolbar {session} {room} {scene} {home} /></div>
  <div class="scores"><Scores {session} {scene} hands={handsFit && (laptop.current || !drafting)} /></div>
  <!-- svelte-ignore a11y_no_static_element_interactions (the wide button skips too) -->
  <div class="middle" onpointerdown={skip}>
    {#if drafting}
      <Pool {board} selection={seated ? selection : undefined} queue={session.you?.queue} />
    {:else}
      <Rows
        rows={board.rows}
        bothEnds={board.rules.both_ends}
        landing={scene.landing}
        take={scene.take}
        steps={preview.steps}
        {offer}
      />
      <Effects {scene} />
    {/if}
  </div>
  <!-- Until a card is face up, the brief can have the strip's space. -->
  {#if !drafting && (!brief || scene.plays.length)}<Strip {playback} {scene} showTaken={prompt?.kind !== "keep"} />{/if}
  {#if brief}<p class="brief">{brief}</p>{/if}
  <div class="caption">
    <p class={{ asking: prompt, news: playback.busy && scene.news?.type === "take" }}>
      {#if !preview.words}{prompt ? instruction(prompt, board) : statusLine(playback, scene)}{/if}<span
        aria-live="polite"
      >
        {preview.words}
      </span>
    </p>
    <Timer {session} />
  </div>
  <div class="own">
    {#if seated}<Hand {scene} {selection} />{/if}
    <Actions {session} {scene} {selection} showResults={() => (results.open = true)} />
  </div>
  {#if wide.current}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <section class="panel stack side" tabindex="0" aria-label={t.cards.title}>
      <h2 class="visually-hidden">{t.cards.title}</h2>
      <KnownCards {scene} hands={!handsFit} />
      <h3>{t.log.title}</h3>
      <Log log={playback.log} {board} />
    </section>
  {/if}
  <Announcer {playback} {board} {prompt} />
  {#if results.open}<Results
      {session}
      {room}
      {scene}
      {study}
      automatic={untrack(() => results.automatic)}
      close={() => (results.open = false)}
    />{/if}
</main>

<style>
  main {
    --hand-height: 16dvh - 45px;
    --lines: 2;
    --strip-height: clamp(3rem, 9dvh, 6.5rem);
    position: relative;
    display: grid;
    grid-template: "top" "scores" "middle" minmax(7.5rem, 1fr) "plays" "brief" "caption" "own" / minmax(0, 1fr);
    min-height: var(--screen-height);
    padding: 0 max(4px, env(safe-area-inset-right)) max(8px, env(safe-area-inset-bottom))
      max(4px, env(safe-area-inset-left));
    overflow-x: clip;
  }
  .top {
    grid-area: top;
  }
  .scores {
    grid-area: scores;
    font-size: clamp(0.95rem, 2.1dvh, 1.15rem);
  }
  .middle {
    position: relative;
    z-index: 3;
    grid-area: middle;
    margin: 3px 0;
  }
  .brief {
    grid-area: brief;
    padding: 0.25em 0.5em;
    border-left: 0.25rem solid var(--amber);
    border-radius: 0.3rem;
    font-size: clamp(0.75rem, 1.8dvh, 1rem);
    line-height: 1.15;
    background: var(--panel);
  }
  .caption {
    display: flex;
    grid-area: caption;
    gap: 0.4rem;
    align-items: center;
    min-height: 2.4em;
    /* A selected card rises this far. */
    padding-bottom: 0.45rem;
    font-size: clamp(0.84rem, 1.9dvh, 1.1rem);
  }
  .caption p {
    flex: 1;
    min-width: 0;
    font-weight: 600;
    line-height: 1.15;
    color: var(--muted);
    text-align: center;
    overflow-wrap: break-word;
  }
  .caption .asking {
    color: var(--cream);
  }
  .caption .news {
    font-weight: 800;
    color: var(--alarm);
  }
  .own {
    --button-height: clamp(2.75rem, 6.4dvh, 3.4rem);
    display: grid;
    grid-area: own;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    container: hand / inline-size;
  }
  .side {
    --tile-size: 0.72rem;
    --sheet-width: 7rem;
    position: relative;
    grid-area: side;
    gap: 0.5rem;
    padding: 0.7rem;
    overflow-y: auto;
    contain: size;
  }
  @media (min-height: 740px) {
    main {
      --widest-card: calc((var(--hand-height)) * 0.8);
    }
  }
  /* A phone on its side. */
  @media (orientation: landscape) and (min-width: 540px) {
    main {
      --hand-height: 28dvh - 44px;
      --strip-height: 3.25rem;
      grid-template:
        "middle top" "middle scores" "middle caption" 1fr "middle own" "plays own" "brief own" / minmax(0, 1fr)
        minmax(min(19.4rem, 55%), 48%);
      column-gap: 6px;
    }
    .scores {
      font-size: 0.92rem;
    }
    .own {
      align-content: end;
    }
  }
  /* Sixteen cards and their counts need more height than one side of it has. */
  @media (orientation: landscape) and (min-width: 540px) and (max-height: 420px) {
    .limited {
      --plays-width: 3.6rem;
      grid-template-areas: "scores scores" "top caption" "middle own" "plays own" "brief own";
      grid-template-rows: auto auto 1fr;
    }
    .limited .scores {
      --across: var(--players);
    }
  }
  @media (min-width: 900px) and (min-height: 560px) {
    main {
      --hand-height: min(15dvh, 9rem);
      --widest-card: calc(var(--hand-height) * 0.78);
      --small-size: 1rem;
      --name-size: 0.85rem;
      --strip-height: clamp(4rem, 11.5dvh, 7.5rem);
      --plays-width: 13rem;
      grid-template:
        "top top" "scores middle" minmax(12rem, 1fr) "scores plays" "scores brief" "scores caption" "own own" / clamp(
          13.5rem,
          19vw,
          19rem
        )
        minmax(0, 1fr);
      column-gap: 1.25rem;
      max-width: 110rem;
      margin: auto;
      padding: 0.4rem 1.25rem 1rem;
    }
    .scores {
      --across: 1;
      --score-gap: 0.35rem;
      --hand-size: 0.68em;
      padding-top: 0.35rem;
      font-size: 1rem;
    }
    .caption {
      font-size: 1.1rem;
    }
    .own > :global(.actions) {
      width: min(100%, 28rem);
      margin: 0.3rem auto 0;
    }
  }
  @media (min-width: 1200px) and (min-height: 560px) {
    main {
      grid-template:
        "top top top" "scores middle side" minmax(12rem, 1fr)
        "scores plays side" "scores brief side" "scores caption side" "own own own" / clamp(15rem, 19vw, 19rem) minmax(
          0,
          1fr
        )
        clamp(17rem, 19vw, 19rem);
    }
    .side {
      margin: 0.35rem 0 0.9rem;
    }
  }
</style>
