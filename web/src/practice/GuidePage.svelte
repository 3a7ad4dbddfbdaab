<!-- One piece of advice, the figure that supports it, and a position to try. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import { LESSONS } from "../protocol/generated";
  import { tenths } from "../study/format";
  import Link from "../ui/Link.svelte";
  import figures from "./figures.json";
  import firstPuzzles from "./first_puzzles.json";
  import Puzzles from "./Puzzles.svelte";
  import { type Topic, TOPICS } from "./topics";

  let { topic }: { topic: Topic } = $props();

  const SMALL_SAVING = 0.5;

  const page = $derived(t.guide.pages[topic]);
  const { bullheads, margin } = $derived(figures.savings[topic]);
  const next = $derived(TOPICS[TOPICS.indexOf(topic) + 1]);
</script>

<section class="panel stack">
  <p>{page.text}</p>
  {#if topic === "sixth_card"}
    <table class="figures">
      <caption>{t.guide.gaps.title}</caption>
      <thead>
        <tr>
          <th>{t.guide.gaps.between}</th>
          {#each Object.keys(figures.risks) as players (players)}<th class="players">
              {t.guide.gaps.players(players)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each figures.gaps as [least, most], place (place)}
          <tr>
            <th scope="row">{least === most ? least : `${least}–${most}`}</th>
            {#each Object.entries(figures.risks) as [players, risks] (players)}<td>{risks[place]}%</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="note">{t.guide.gaps.note}</p>
  {/if}
  <p class="measured"><b>{page.figure(tenths(bullheads))}</b></p>
  <p class="note">{t.guide.method(4, tenths(Math.max(margin, 0.1)))}</p>
  {#if bullheads < SMALL_SAVING}<p class="note">{t.guide.small}</p>{/if}
</section>
{#if topic === "traps"}
  <Link to={{ lesson: LESSONS - 1 }} primary>{t.guide.tryATrap}</Link>
{:else}
  <Puzzles lesson={topic} first={firstPuzzles[topic]} />
{/if}
{#if next}<Link to={{ page: "guide", topic: next }}>{t.guide.next(t.guide.pages[next].title)}</Link>{/if}

<style>
  table {
    max-width: 26rem;
    white-space: normal;
  }
  .players {
    white-space: nowrap;
  }
  .measured {
    padding-left: 0.6rem;
    border-left: 0.25rem solid var(--amber);
  }
</style>
