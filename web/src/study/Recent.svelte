<!-- This browser's latest matches, and a way to open a record from a file. -->
<script lang="ts">
  import { addressOf, HOME, type Route } from "../app/route";
  import { titleOf } from "../lobby/variants";
  import { t } from "../i18n/i18n.svelte";
  import { recentMatches } from "./recent";

  let { go }: { go: (route: Route) => void } = $props();

  const AT_FIRST = 3;
  const matches = recentMatches();

  let all = $state(false);
  let picker = $state<HTMLInputElement>();

  const dates = $derived(new Intl.DateTimeFormat(t.language.tag, { dateStyle: "medium", timeStyle: "short" }));

  function open(): void {
    const [file] = picker?.files ?? [];
    if (file) go({ ...HOME, match: file });
  }
</script>

{#if matches.length}
  <section class="panel stack">
    <h2>{t.study.recent}</h2>
    {#each matches.slice(0, all ? undefined : AT_FIRST) as { match, seat, at, rules, totals } (match)}
      {const own = $derived(totals[seat] ?? 0)}
      <a href={addressOf({ ...HOME, match, seat })}>
        <b>{t.study.place(1 + totals.filter((total) => total < own).length, totals.length, own)}</b>
        <span class="note">{titleOf(rules)} · {dates.format(at)}</span>
      </a>
    {/each}
    {#if !all && matches.length > AT_FIRST}
      <button class="button" onclick={() => (all = true)}>{t.study.older}</button>
    {/if}
  </section>
{/if}
<button class="button open" onclick={() => picker?.click()}>{t.study.open}</button>
<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={open} />

<style>
  a {
    display: grid;
    padding: 0.3rem 0.6rem;
    border-radius: 0.6rem;
    color: inherit;
    text-decoration: none;
    background: #30406b;
  }
</style>
