<script lang="ts">
  import type { Variant } from "../lobby/variants";
  import { t } from "../words/words.svelte";
  import Example from "./Example.svelte";
  import Ruling from "./Ruling.svelte";
  import Spread from "./Spread.svelte";

  let { variant }: { variant: Variant } = $props();

  const { rules, picture: caption, rulings } = $derived(t.variants[variant]);
</script>

<p>{rules}</p>
{#if variant === "tactical"}
  <Spread cards={[1, 2, 43, 44]} {caption} />
{:else if variant === "logic"}
  <Spread cards={[7, 12, 18, 23]} labels={[1, 2, 3, 4].map(t.table.rowName)} {caption} />
{:else if variant === "tournament"}
  <Spread cards={[4, 11, 19, 26, 30]} {caption} />
{:else if variant === "expert"}
  <Example
    rows={[
      [20, 24],
      [41, 45, 50],
    ]}
    landings={[[38, 1]]}
    bothWays
    {caption}
  />
{:else if variant === "open"}
  <Spread cards={[1, 27, 14]} labels={[t.table.leads]} {caption} />
{:else if variant === "speed"}
  <Example
    rows={[[12, 15, 21, 23], [60]]}
    landings={[
      [26, 0],
      [64, 1],
    ]}
    {caption}
  />
{:else}
  <Spread
    cards={[52, 53, 55, 58, 60]}
    labels={[t.rules.toHand, t.rules.toHand, t.rules.toPile, t.rules.toHand, t.rules.toPile]}
    {caption}
  />
{/if}
{#each rulings as text (text)}<Ruling {text} />{/each}
