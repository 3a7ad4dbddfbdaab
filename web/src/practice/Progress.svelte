<!-- How well the player plays, how that has changed, and what to work on. Only they can see it. -->
<script lang="ts">
  import type { BotLevel } from "../home/quickChoice.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Problem from "../player/Problem.svelte";
  import type { Progress } from "../protocol/generated";
  import { shownAccuracy, tenths } from "../study/format";
  import Link from "../ui/Link.svelte";
  import AccuracyChart from "./AccuracyChart.svelte";
  import { Polled } from "./polled.svelte";
  import type { LessonCode } from "./topics";

  let { play }: { play: () => void } = $props();

  const CHOICES_A_DEAL = 9;
  const LESSONS_SHOWN = 5;
  const polled = new Polled<Progress>("me/progress", ({ unreviewed }) => unreviewed > 0);

  const progress = $derived(polled.answer);
</script>

<Problem attempt={polled.attempt} />
{#if polled.attempt.problem}<button class="button" onclick={() => polled.load()}>{t.tryAgain}</button>{/if}
{#if progress && (progress.matches || progress.recent)}
  {const { recent, plays_like, chart, unreviewed, matches, wins, deals, bullheads, rivals, lessons } =
    $derived(progress)}
  <section class="panel stack">
    <h2>{plays_like ? t.progress.playsLike(t.levels[plays_like as BotLevel]) : t.progress.tooFew}</h2>
    {#if recent && recent.accuracy < 1}
      <p class="recent">{t.progress.likeRandom}</p>
    {:else if recent}
      {const [low, high] = $derived([-1, 1].map((side) => Math.min(100, recent.accuracy + side * recent.margin)))}
      <p class="recent">{t.progress.recent(shownAccuracy(recent.accuracy), shownAccuracy(low), shownAccuracy(high))}</p>
    {/if}
    {#if !plays_like}<p>{t.progress.playMore(Math.ceil(progress.choices_missing / CHOICES_A_DEAL))}</p>{/if}
    {#if unreviewed}<p class="note" role="status">{t.progress.unreviewed(unreviewed)}</p>{/if}
    {#if chart.length}<AccuracyChart {chart} />{/if}
    <p class="note">{t.progress.about}</p>
  </section>
  {#if lessons.length}
    <section class="panel stack">
      <h2>{t.progress.lessons}</h2>
      <p class="note">{t.progress.lessonsNote(progress.lesson_matches)}</p>
      <ol class="stack">
        {#each lessons.slice(0, LESSONS_SHOWN) as { lesson, mistakes, bullheads } (lesson)}
          {const { title } = $derived(t.guide.pages[lesson as LessonCode])}
          <li>
            <h3>{title}</h3>
            <p class="note">{t.progress.cost(mistakes, Math.round(bullheads))}</p>
            <div class="cluster">
              <Link to={{ page: "guide", topic: lesson }}>
                {t.progress.read}<span class="visually-hidden">: {title}</span>
              </Link>
              <Link to={{ page: "puzzles", topic: lesson }}>
                {t.puzzles.title}<span class="visually-hidden">: {title}</span>
              </Link>
            </div>
          </li>
        {/each}
      </ol>
    </section>
  {/if}
  {#if matches}
    <section class="panel stack">
      <h2>{t.results.title}</h2>
      <dl>
        <div>
          <dt>{t.progress.matches}</dt>
          <dd>{matches}</dd>
        </div>
        <div>
          <dt>{t.standings.wins}</dt>
          <dd>{wins}</dd>
        </div>
        <div>
          <dt>{t.progress.aDeal}</dt>
          <dd>{tenths(bullheads / deals)}</dd>
        </div>
      </dl>
      <p class="note">{t.progress.resultsNote}</p>
      {#if rivals.length}
        <table class="figures">
          <caption>{t.progress.rivals}</caption>
          <thead>
            <tr>
              <th>{t.results.player}</th><th>{t.standings.matches}</th><th>{t.progress.ahead}</th><th>
                {t.progress.behind}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each rivals as { name, matches, ahead, behind }, place (place)}
              <tr>
                <th scope="row" class="clipped"><bdi>{name}</bdi></th><td>{matches}</td><td>{ahead}</td><td>
                  {behind}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>
  {/if}
  <p class="note">{t.progress.private}</p>
{:else if progress !== undefined}
  <p class="panel">{t.progress.nothing}</p>
  <button class="button primary" onclick={play}>{t.home.playNow}</button>
{/if}

<style>
  li .cluster {
    margin-top: 0.3rem;
  }
  li .cluster > :global(*) {
    flex: 1;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dt {
    font-size: 0.875rem;
    line-height: 1.15;
    color: var(--muted);
  }
  dd {
    margin: 0;
    font-size: 1.5rem;
    font-weight: 800;
  }
</style>
