<!-- The screens for getting better. They are fetched together, when one is first opened. -->
<script lang="ts">
  import { today } from "../app/days";
  import type { Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import { dailyDeal, quickMatch } from "../room/joining";
  import type { NewRoom } from "../room/session.svelte";
  import PageLayout from "../ui/PageLayout.svelte";
  import Daily from "./Daily.svelte";
  import Guide from "./Guide.svelte";
  import GuidePage from "./GuidePage.svelte";
  import Progress from "./Progress.svelte";
  import Puzzles from "./Puzzles.svelte";
  import { TOPICS } from "./topics";

  let { route, open, back }: { route: Route; open: (newRoom: NewRoom) => void; back: () => void } = $props();

  const topic = $derived(TOPICS.find((each) => each === route.topic));
  const lesson = $derived(topic === "traps" ? undefined : topic);
</script>

{#if route.page === "progress"}
  <PageLayout title={t.progress.title} narrow {back}><Progress play={() => open(quickMatch())} /></PageLayout>
{:else if route.page === "daily"}
  {const day = $derived(Math.min(route.day ?? today(), today() + 1))}
  <PageLayout title={t.daily.title} narrow {back}><Daily {day} play={() => open(dailyDeal(day))} /></PageLayout>
{:else if route.page === "puzzles"}
  <PageLayout title={lesson ? t.puzzles.about(t.guide.pages[lesson].title) : t.puzzles.title} {back}>
    <div class="reading"><Puzzles {lesson} first={route.puzzle} addressed /></div>
  </PageLayout>
{:else if topic}
  <PageLayout title={t.guide.pages[topic].title} {back}>
    <div class="stack reading"><GuidePage {topic} /></div>
  </PageLayout>
{:else}
  <PageLayout title={t.guide.title} narrow {back}><Guide /></PageLayout>
{/if}

<style>
  .reading {
    justify-self: center;
    width: min(100%, 60rem);
  }
</style>
