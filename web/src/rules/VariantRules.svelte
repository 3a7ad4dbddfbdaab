<script lang="ts">
  import type { Variant } from "../lobby/variants";
  import type { RuleSet } from "../protocol/generated";
  import { t } from "../i18n/i18n.svelte";
  import RowsFigure from "./RowsFigure.svelte";
  import Ruling from "./Ruling.svelte";
  import CardsFigure from "./CardsFigure.svelte";

  /** `rules` is the rule set being played, if the variant is a part of it. */
  let { variant, rules }: { variant: Variant; rules: RuleSet | null } = $props();

  const { rules: text, picture: caption, rulings } = $derived(t.variants[variant]);
  const { lowest, highest } = $derived(rules ?? { lowest: 1, highest: 44 });
</script>

<p>{text}</p>
{#if variant === "tactical"}
  <CardsFigure
    cards={[lowest, lowest + 1, highest - 1, highest]}
    caption={rules ? t.lobby.deck(lowest, highest) : caption}
  />
{:else if variant === "logic"}
  <CardsFigure cards={[7, 12, 18, 23]} labels={[1, 2, 3, 4].map(t.table.rowName)} {caption} />
{:else if variant === "tournament"}
  <CardsFigure cards={[4, 11, 19, 26, 30]} {caption} />
{:else if variant === "expert"}
  <RowsFigure
    rows={[
      [20, 24],
      [41, 45, 50],
    ]}
    landings={[[38, 1]]}
    bothEnds
    {caption}
  />
{:else if variant === "open"}
  <CardsFigure cards={[1, 27, 14]} labels={[t.table.leads]} {caption} />
{:else if variant === "speed"}
  <RowsFigure
    rows={[[12, 15, 21, 23], [60]]}
    landings={[
      [26, 0],
      [64, 1],
    ]}
    {caption}
  />
{:else if variant === "hand"}
  <CardsFigure
    cards={[52, 53, 55, 58, 60]}
    labels={[t.rules.toHand, t.rules.toHand, t.rules.toPile, t.rules.toHand, t.rules.toPile]}
    {caption}
  />
{/if}
{#each rulings as text (text)}<Ruling {text} />{/each}
