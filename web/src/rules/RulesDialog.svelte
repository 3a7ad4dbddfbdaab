<!-- The rules of the given rule set: its variants, then the basics as they apply to it, and the other variants folded away. -->
<script lang="ts">
  import { titleOf, traitsIn, VARIANT_NAMES, variantsOf } from "../lobby/variants";
  import { bullheadsOn } from "../protocol/cards";
  import { BASE_GAME, type RuleSet } from "../protocol/generated";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../i18n/i18n.svelte";
  import RowsFigure from "./RowsFigure.svelte";
  import Ruling from "./Ruling.svelte";
  import CardsFigure from "./CardsFigure.svelte";
  import VariantRules from "./VariantRules.svelte";

  let { rules, close }: { rules: RuleSet | null; close: () => void } = $props();

  const BULLS = [41, 25, 30, 22, 55];

  const chosen = $derived(rules ? variantsOf(rules) : []);
  const traits = $derived(rules ? traitsIn(rules) : BASE_GAME);
  const turn = $derived(
    traits.one_seat_a_turn ? "alone" : traits.plays_face_up ? "faceUp" : traits.cards_a_turn > 1 ? "pairs" : "together",
  );
  const ends = $derived(traits.both_ends ? "bothEnds" : "rightEnd");
</script>

<Dialog title={t.rules.title} {close}>
  <!-- Made anew for each change, so that a browser may translate it. -->
  {#key `${t.language.tag} ${JSON.stringify(rules)}`}
    <div class="stack rules" translate="yes">
      {#if rules}
        <section class="stack playing">
          <p><strong>{titleOf(rules)}</strong><br />{t.lobby.deck(rules.lowest, rules.highest)}</p>
          {#each chosen as variant (variant)}
            <h3>{t.variants[variant].name}</h3>
            <VariantRules {variant} {rules} />
          {/each}
        </section>
      {/if}
      <section class="stack">
        <h3>{t.rules.goal.title}</h3>
        <p>{traits.keeps_cards ? t.rules.goal.keeping : t.rules.goal.text}</p>
        <CardsFigure
          cards={BULLS}
          labels={BULLS.map((card) => String(bullheadsOn(card)))}
          caption={t.rules.goal.picture}
        />
        <h3>{t.rules.turn.title}</h3>
        <p>{t.rules.turn.start(traits.hand_size)} {t.rules.turn[turn]} {t.rules.turn[ends]}</p>
        <RowsFigure
          rows={[[8, 12], [30, 37], [61]]}
          landings={[[44, 1]]}
          bothEnds={traits.both_ends}
          caption={t.rules.turn.picture}
        />
        <h3>{t.rules.sixth.title}</h3>
        <p>{t.rules.sixth.text}</p>
        <RowsFigure
          rows={[[30, 32, 36, 40, 43]]}
          landings={[[44, 0, 9]]}
          bothEnds={traits.both_ends}
          caption={t.rules.sixth.picture}
        />
        <h3>{t.rules.nowhere.title}</h3>
        <p>{t.rules.nowhere[ends]} {t.rules.nowhere.text}</p>
        <RowsFigure
          rows={[
            [10, 22, 25],
            [8, 61],
          ]}
          landings={[[14, 1, 2]]}
          bothEnds={traits.both_ends}
          caption={t.rules.nowhere.picture}
        />
        <h3>{t.rules.end.title}</h3>
        <p>
          {traits.pile_limit ? t.stakes.ends(traits.pile_limit) : t.rules.end.deal}
          {traits.passes_hands ? t.lobby.tournamentLength : t.rules.end.match}
          {t.rules.end.text}
        </p>
        {#each t.rules.rulings as text (text)}<Ruling {text} />{/each}
        <p class="note">{t.rules.aboutRulings}</p>
      </section>
      <section>
        <h3>{chosen.length ? t.rules.otherVariants : t.rules.variants}</h3>
        {#each VARIANT_NAMES.filter((variant) => !chosen.includes(variant)) as variant (variant)}
          <details>
            <summary>{t.variants[variant].name}</summary>
            <div class="stack"><VariantRules {variant} rules={null} /></div>
          </details>
        {/each}
      </section>
      <section class="stack">
        <h3>{t.rules.about.title}</h3>
        <p>{t.rules.about.text}</p>
        <p class="note">{t.rules.about.unofficial}</p>
      </section>
    </div>
  {/key}
</Dialog>

<style>
  .rules {
    gap: 1rem;
  }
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
