<!-- From what a good player expects to the deal's score, step by step: luck, and skill. -->
<script lang="ts">
  import type { ScoreBreakdown } from "../protocol/generated";
  import { t } from "../i18n/i18n.svelte";
  import { tenths } from "./format";

  let { breakdown }: { breakdown: ScoreBreakdown } = $props();

  const steps = $derived.by(() => {
    let sum = 0;
    const parts = (["par", "before", "hand", "choices", "table"] as const)
      .filter((part) => part !== "before" || breakdown.before)
      .map((part) => ({ part, from: sum, to: (sum += breakdown[part]) }));
    return [...parts, { part: "score" as const, from: 0, to: sum }];
  });
  const most = $derived(Math.max(1, ...steps.map(({ to }) => to)));
</script>

<table>
  <caption>{t.study.breakdown.title}</caption>
  <tbody>
    {#each steps as { part, from, to } (part)}
      {const whole = $derived(part === "par" || part === "score")}
      <tr class={part}>
        <th scope="row">{t.study.breakdown[part]}</th>
        <td class="track">
          <span
            class={["own-colours", whole ? "whole" : to > from ? "worse" : "better"]}
            style:margin-left="{(100 * Math.max(0, Math.min(from, to))) / most}%"
            style:width="{(100 * Math.abs(to - from)) / most}%"
          ></span>
        </td>
        <td class="figure">
          {part === "score"
            ? Math.round(to)
            : whole
              ? tenths(to)
              : (to - from > -0.05 ? t.study.breakdown.more : t.study.breakdown.fewer)(tenths(Math.abs(to - from)))}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 0.15rem;
    font-size: 0.9rem;
  }
  caption {
    font-size: 1.05rem;
    font-weight: 800;
    text-align: start;
  }
  th {
    padding-right: 0.5rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: start;
  }
  .track {
    width: 25%;
    padding: 0;
    border-left: 2px solid var(--line);
  }
  span {
    display: block;
    min-width: 2px;
    height: 1.05rem;
    border-radius: 0.2rem;
    background: var(--muted);
  }
  .worse {
    background: var(--vermilion);
  }
  .better {
    background: var(--safe);
  }
  .score span {
    background: var(--amber);
  }
  .choices th,
  .score th,
  .figure {
    font-weight: 800;
  }
  .figure {
    padding-left: 0.5rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
</style>
