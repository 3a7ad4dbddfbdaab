<!-- How a match of several deals went for one seat, with the way to each deal and to its worst move. -->
<script lang="ts">
  import Pip from "../art/Pip.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { shownAccuracy, tenths } from "./format";
  import type { MatchReview } from "./reviews.svelte";

  interface Props {
    review: MatchReview;
    shown: number;
    open: (deal: number, decision?: number) => void;
  }

  let { review, shown, open }: Props = $props();

  const lines = $derived(
    review.deals.map(({ breakdown: parts, mistakes, failure }) => ({
      taken: parts && Math.round(parts.before + parts.par + parts.hand + parts.choices + parts.table),
      lost: parts?.choices ?? 0,
      mistakes: mistakes.length,
      failure,
    })),
  );
  const sum = (part: "taken" | "lost" | "mistakes") => lines.reduce((sum, line) => sum + (line[part] ?? 0), 0);
</script>

<section class="panel stack whole">
  <h2>{t.study.match.title}</h2>
  {#if review.complete}
    <p>{t.study.match.summary(sum("taken"), Math.round(sum("lost")), sum("mistakes"))}</p>
    {#if review.accuracy !== null}<p><b>{t.accuracy.is(shownAccuracy(review.accuracy))}</b></p>{/if}
    {#if review.worst}
      {const { deal, verdict } = $derived(review.worst)}
      <button class="button" onclick={() => open(deal, verdict.number)}>
        {t.study.match.worst(deal + 1, tenths(verdict.loss))}
      </button>
    {/if}
  {/if}
  <table class="figures">
    <thead>
      <tr>
        <th>{t.study.deal}</th><th><Pip /> {t.results.taken}</th><th>{t.study.breakdown.choices}</th><th>
          {t.study.match.mistakes}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each lines as { taken, lost, mistakes, failure }, deal (deal)}
        <tr>
          <th scope="row">
            <button aria-pressed={deal === shown} onclick={() => open(deal)}>{t.table.deal(deal + 1, null)}</button>
          </th>
          {#if taken === null}<td colspan="3">{failure ? "–" : "…"}</td>{:else}<td>{taken}</td><td>
              {tenths(lost)}
            </td><td>{mistakes}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.7rem;
  }
  h2 {
    font-size: 1.05rem;
  }
  th button {
    min-height: 1.75rem;
    text-decoration: underline;
  }
  [aria-pressed="true"] {
    color: var(--amber);
  }
  table.figures th:first-child {
    max-width: none;
  }
</style>
