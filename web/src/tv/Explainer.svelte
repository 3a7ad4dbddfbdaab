<!-- The game explained in a loop, for those who wait in the lobby. -->
<script lang="ts">
  import Pip from "../art/Pip.svelte";
  import { sceneOf } from "../animation/scene";
  import { Timeline } from "../animation/timeline.svelte";
  import Plays from "../table/Plays.svelte";
  import Rows from "../table/Rows.svelte";
  import Effects from "../table/Effects.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { CHAPTER_MS, CHAPTERS, OPENING } from "./explainer";

  let root = $state<HTMLElement | null>(null);
  let chapter = $state(0);

  const timeline = new Timeline({ root: () => root });

  function loop(): void {
    timeline.enqueue(() => (timeline.scene = sceneOf(OPENING, null, [])));
    for (const [index, beats] of CHAPTERS.entries()) {
      timeline.enqueue(() => (chapter = index));
      for (const beat of beats) timeline.enqueueBeat(beat);
      timeline.enqueue(() => {}, CHAPTER_MS - beats.reduce((sum, { ms }) => sum + ms, 0));
    }
    timeline.enqueue(loop);
  }

  $effect(() => {
    loop();
    queueMicrotask(() => timeline.play());
    return () => timeline.stop();
  });
</script>

<section class="panel" aria-label={t.rules.title} bind:this={root}>
  <p><strong>{chapter + 1}</strong>{t.tv.explainer[chapter]}</p>
  {#if timeline.scene}
    <div class="rows" aria-hidden="true">
      <Rows rows={timeline.scene.board.rows} landing={timeline.scene.landing} take={timeline.scene.take} />
      <Effects scene={timeline.scene} />
    </div>
    <div class="side" aria-hidden="true">
      {#each timeline.scene.board.players as { member, total }, seat (seat)}
        <div class={["score", { best: chapter === CHAPTERS.length - 1 && !total }]} data-score={seat}>
          <PlayerName {member} /><strong>{total}<Pip /></strong>
        </div>
      {/each}
      <div class="plays"><Plays scene={timeline.scene} done={[0, 1, 2]} /></div>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 14rem;
    gap: 0.5rem 0.75rem;
    padding: 0.75rem;
    background: var(--table);
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.5em;
    font-size: 1.15rem;
    font-weight: 700;
    line-height: 1.25;
  }
  p strong {
    flex: none;
    width: 1.7em;
    border-radius: 50%;
    line-height: 1.7;
    color: var(--ink);
    text-align: center;
    background: var(--amber);
  }
  .rows {
    position: relative;
    z-index: 1;
  }
  .side {
    display: grid;
    gap: 0.4rem;
    align-content: center;
  }
  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.3rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--panel);
  }
  .best {
    color: var(--ink);
    background: var(--amber);
  }
  .plays {
    --name-size: var(--least-text);
    height: 5rem;
    margin-top: 1rem;
  }
</style>
