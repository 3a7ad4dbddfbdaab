<!-- The rules of the given rule set, with the other variants folded away behind them. -->
<script lang="ts">
  import { titleOf, VARIANT_NAMES, variantsOf } from "../lobby/variants";
  import { bullheadsOn } from "../protocol/cards";
  import { BASE_GAME, type RuleSet, VARIANTS } from "../protocol/generated";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../i18n/i18n.svelte";
  import RowsFigure from "./RowsFigure.svelte";
  import Ruling from "./Ruling.svelte";
  import CardsFigure from "./CardsFigure.svelte";
  import VariantRules from "./VariantRules.svelte";

  let { rules, close }: { rules: RuleSet | null; close: () => void } = $props();

  const BULLS = [41, 25, 30, 22, 55];

  const named = $derived(rules ? variantsOf(rules).flatMap((variant) => [variant, ...VARIANTS[variant].includes]) : []);
  const played = $derived(VARIANT_NAMES.filter((variant) => named.includes(variant)));
</script>

<Dialog title={t.rules.title} {close}>
  {#if rules}
    <p class="playing">
      <strong>{titleOf(rules)}</strong><br />
      {t.lobby.deck(rules.lowest, rules.highest)}
      {played.length ? t.rules.changesBelow : ""}
    </p>
  {/if}
  <section class="stack">
    <h3>{t.rules.goal.title}</h3>
    <p>{t.rules.goal.text}</p>
    <CardsFigure cards={BULLS} labels={BULLS.map((card) => String(bullheadsOn(card)))} caption={t.rules.goal.picture} />
    <h3>{t.rules.turn.title}</h3>
    <p>{t.rules.turn.text(rules?.hand_size ?? BASE_GAME.hand_size)}</p>
    <RowsFigure rows={[[8, 12], [30, 37], [61]]} landings={[[44, 1]]} caption={t.rules.turn.picture} />
    <h3>{t.rules.sixth.title}</h3>
    <p>{t.rules.sixth.text}</p>
    <RowsFigure rows={[[30, 32, 36, 40, 43]]} landings={[[44, 0, 9]]} caption={t.rules.sixth.picture} />
    <h3>{t.rules.low.title}</h3>
    <p>{t.rules.low.text}</p>
    <RowsFigure rows={[[10, 22, 25], [61]]} landings={[[3, 1, 1]]} caption={t.rules.low.picture} />
    <h3>{t.rules.end.title}</h3>
    <p>{t.rules.end.text}</p>
    {#each t.rules.rulings as text (text)}<Ruling {text} />{/each}
  </section>
  {#each played as variant (variant)}
    <section class="stack playing">
      <h3>{t.variants[variant].name}</h3>
      <VariantRules {variant} />
    </section>
  {/each}
  <section>
    <h3>{played.length ? t.rules.otherVariants : t.rules.variants}</h3>
    {#each VARIANT_NAMES.filter((variant) => !played.includes(variant)) as variant (variant)}
      <details>
        <summary>{t.variants[variant].name}</summary>
        <div class="stack"><VariantRules {variant} /></div>
      </details>
    {/each}
  </section>
  <section class="stack">
    <h3>{t.rules.about.title}</h3>
    <p>{t.rules.about.text}</p>
    <p class="note">{t.rules.about.unofficial}</p>
  </section>
</Dialog>

<style>
  .playing {
    padding-left: 0.6rem;
    border-left: 0.25rem solid var(--amber);
  }
  h3 {
    color: var(--amber);
  }
  summary {
    color: inherit;
  }
</style>
