<!-- Where cards in hand count against a player: what the deal would cost now, and what ends it. -->
<script lang="ts">
  import type { Scene } from "../animation/scene";
  import { t } from "../i18n/i18n.svelte";
  import { traitsIn } from "../lobby/variants";
  import { bullheadsOn } from "../protocol/cards";

  let { scene }: { scene: Scene } = $props();

  const { rules, players, deal_over } = $derived(scene.board);
  const own = $derived(scene.seat === null ? undefined : players[scene.seat]);
  const penalty = $derived(traitsIn(rules).hand_penalty);
</script>

<p class="stakes">
  {#if !own}
    <b>{t.stakes.doubled}</b>
  {:else if !deal_over}
    <b>{t.stakes.now(own.pile_bullheads, penalty, bullheadsOn(...scene.hand))}</b>
  {/if}
  {t.stakes.ends(rules.pile_limit ?? 0)}
</p>

<style>
  p {
    color: var(--muted);
  }
  b {
    color: var(--cream);
  }
</style>
