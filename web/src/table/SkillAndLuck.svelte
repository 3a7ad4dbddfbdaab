<!-- Who played best and who was luckiest, among people. Someone alone is told of their own luck. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import type { Performance } from "../protocol/generated";

  let { people }: { people: ({ name: string } & Performance)[] } = $props();

  const [first, second] = $derived(people);

  function leaders(figure: (person: Performance) => number | null): string[] {
    const rounded = people.map((person) => Math.round(figure(person) ?? -Infinity));
    return people.filter((_, place) => rounded[place] === Math.max(...rounded)).map(({ name }) => name);
  }
</script>

{#if second}
  {const rated = $derived(people.some(({ accuracy }) => accuracy !== null))}
  {#if rated}{t.accuracy.playedBest(leaders(({ accuracy }) => accuracy))}{/if}
  {t.accuracy.luckiest(leaders(({ luck }) => luck))}
{:else if first}
  {t.accuracy.luck(Math.round(first.luck))}
{/if}
