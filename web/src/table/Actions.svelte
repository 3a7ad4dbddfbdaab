<!-- The one wide button, and beside it what can be done about a player who keeps the table waiting. -->
<script lang="ts">
  import type { Visit } from "../room/visit.svelte";
  import { nameAt } from "../show/narration";
  import type { Scene } from "../show/scene";
  import Coach from "../study/Coach.svelte";
  import { t } from "../words/words.svelte";
  import type { Action, Choice } from "./choice.svelte";
  import StandIn from "./StandIn.svelte";

  let { visit, scene, choice, showResults }: { visit: Visit; scene: Scene; choice: Choice; showResults: () => void } =
    $props();

  /** The button rests this long after a tap, so that a double tap doesn't do whatever it offers next. */
  const REST_MS = 450;

  let resting = $state(false);

  const { stage, you } = $derived(visit);
  const { board } = $derived(scene);
  const shared = $derived(!choice.prompt && !stage.busy && !board.deal_over);
  const freeSeat = $derived(board.players.findIndex(({ member }) => member.role === "bot"));
  const action = $derived.by((): Action => {
    if (stage.repeating) return { label: t.act.stopRepeating, act: () => stage.stopRepeating(), quiet: true };
    if (board.deal_over && !stage.busy) return { label: t.act.showScores, act: showResults };
    if (!you || you.seat === null) {
      const act = () => visit.send({ type: "take_over", seat: freeSeat });
      if (freeSeat >= 0) return { label: t.act.takeOver(nameAt(board, freeSeat)), act, quiet: true };
      return { label: visit.room?.lineup.includes(you?.member ?? -1) ? t.act.nextMatch : t.act.watching };
    }
    if (board.players[you.seat]?.away) return { label: t.act.comeBack, act: () => visit.send({ type: "come_back" }) };
    if (choice.action) return choice.action;
    if (stage.busy && you.may_skip) return { label: t.act.skip, act: () => visit.send({ type: "skip" }), quiet: true };
    return { label: t.act.wait };
  });

  function act(): void {
    if (resting || !action.act) return;
    action.act();
    resting = true;
    setTimeout(() => (resting = false), REST_MS);
  }

  // A selection is a new intention, and no slip.
  $effect(() => {
    if (choice.cards.length || choice.options.length) resting = false;
  });
</script>

<div class="actions">
  <button
    class={["button confirm", { primary: !action.quiet, shared }]}
    aria-disabled={resting || !action.act}
    onclick={act}
  >
    {action.label}
  </button>
  {#if !choice.prompt}
    <StandIn {visit} {board} />
  {:else if choice.prompt.kind !== "ready" && you?.coached}
    {#key choice.prompt.id}<Coach {visit} prompt={choice.prompt} select={(picks) => choice.select(picks)} />{/key}
  {/if}
</div>

<style>
  .actions {
    display: flex;
    gap: 0.4rem;
    height: var(--button-height, 2.75rem);
  }
  .actions > :global(.button) {
    flex: 1 1 0;
    min-width: 0;
    padding: 0 0.4em;
    overflow: hidden;
  }
  .actions > :global(.hint) {
    flex: 0 0 4.25rem;
  }
  .shared,
  .actions > :global(.button + .button) {
    font-size: 0.85rem;
  }
</style>
