<!-- For someone who has finished a match: the daily deal, their puzzles, their progress and the guide. -->
<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import GameLink from "../player/GameLink.svelte";
  import { MOST_DUE_COUNTED, type Summary } from "../protocol/generated";
  import { shownAccuracy } from "../study/format";

  let { summary, go }: { summary: Summary; go: (route: Route) => void } = $props();

  const { daily, streak, puzzles_due: due, accuracy } = $derived(summary);
</script>

<section class="panel stack">
  <h2>{t.better.title}</h2>
  <ul class="stack">
    <GameLink
      route={{ ...HOME, page: "daily" }}
      {go}
      title={t.daily.title}
      note={[t.better.daily[daily], ...(streak ? [t.daily.streak(streak)] : [])].join(" · ")}
      mark={daily === "done" ? "" : t.better.today}
    />
    <GameLink
      route={{ ...HOME, page: "puzzles" }}
      {go}
      title={t.puzzles.title}
      note={due ? t.better.due(due, due === MOST_DUE_COUNTED) : t.better.puzzles}
    />
    <GameLink
      route={{ ...HOME, page: "progress" }}
      {go}
      title={t.progress.title}
      note={accuracy === null ? t.better.progress : t.accuracy.is(shownAccuracy(accuracy))}
    />
    <GameLink route={{ ...HOME, page: "guide" }} {go} title={t.guide.title} note={t.better.guide} />
  </ul>
</section>

<style>
  ul {
    gap: 0.4rem;
  }
</style>
