<!-- Options, best first, each with the bullheads to expect from it. -->
<script lang="ts">
  import type { Advice, Verdict } from "../protocol/generated";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { type Asked, lossOf, moveName, riskOf, tenths } from "./format";

  interface Props {
    asked: Asked;
    evaluation: Advice | Verdict;
    /** A word for some places in the options. */
    marks?: Record<number, string>;
    /** The place of a mistake. */
    wrong?: number;
  }

  let { asked, evaluation, marks = {}, wrong }: Props = $props();

  const AT_FIRST = 10;

  let all = $state(false);

  const { options, method } = $derived(evaluation);
  const { kind } = $derived(asked.prompt);
  const most = $derived(Math.max(1, ...options.map(({ bullheads }) => bullheads)));
  const shown = $derived([...options.entries()].filter(([place]) => all || place < AT_FIRST || marks[place]));
</script>

<table>
  <caption class="note">{t.study.expected} {t.study.methods[method]}</caption>
  <tbody>
    {#each shown as [place, option] (option)}
      {const risk = $derived(riskOf(option, asked, method === "sampled"))}
      <tr class={{ best: !place, marked: marks[place], wrong: place === wrong }}>
        <th scope="row">
          {#if option.picks.length && (kind === "play" || kind === "draft")}
            <Tiles cards={option.picks} />
          {:else}
            {moveName(kind, option.picks)}
          {/if}
        </th>
        <td class="bar own-colours">
          <span class="fill" style:width="{(100 * option.bullheads) / most}%"></span>
          <span class="words">
            {#if !place}<b>{lossOf(options, 0) ? t.study.bestForMatch : t.study.best}</b>{/if}
            {#if marks[place]}<b>{marks[place]}</b>{/if}
            {#if option.wins}<b>{t.study.wins}</b>{/if}
            {#if risk}<span>{risk}</span>{/if}
          </span>
        </td>
        <td class="figure">{tenths(option.bullheads)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if shown.length < options.length}
  <button class="button" onclick={() => (all = true)}>{t.study.allOptions(options.length)}</button>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0 0.2rem;
  }
  caption {
    text-align: start;
  }
  th {
    padding-right: 0.4rem;
    text-align: start;
    white-space: nowrap;
  }
  th :global(.tiles) {
    flex-wrap: nowrap;
  }
  .bar {
    position: relative;
    width: 100%;
    padding: 0.2rem 0.4rem;
    border-radius: 0.35rem;
    font-size: 0.85rem;
    line-height: 1.2;
    color: var(--cream);
    background: var(--deep);
  }
  .fill {
    position: absolute;
    inset: 0 auto 0 0;
    border-radius: inherit;
    background: #34446f;
  }
  .marked .bar {
    outline: 1px solid var(--muted);
  }
  .wrong .fill {
    background: #8a3424;
  }
  .best .fill {
    background: #1f6141;
  }
  .words {
    position: relative;
  }
  b:not(:last-child)::after {
    content: " · ";
  }
  .figure {
    padding-left: 0.5rem;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    text-align: end;
  }
</style>
