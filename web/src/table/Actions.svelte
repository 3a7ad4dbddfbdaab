<!-- The one wide button, and beside it what can be done about a player who keeps the table waiting. -->
<script lang="ts">
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import Coach from "../study/Coach.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { Action, MoveSelection } from "./selection.svelte";
  import StandIn from "./StandIn.svelte";
  import TakeOver from "./TakeOver.svelte";

  let {
    session,
    scene,
    selection,
    showResults,
  }: { session: RoomSession; scene: Scene; selection: MoveSelection; showResults: () => void } = $props();

  /** The button is disabled for this long after a tap, so that a double tap doesn't do whatever it offers next. */
  const REST_MS = 450;

  let resting = $state(false);
  let waking: number | undefined;

  const { playback, you } = $derived(session);
  const { board } = $derived(scene);
  const shared = $derived(you?.seat === null || (!selection.prompt && !playback.busy && !board.deal_over));
  const action = $derived.by((): Action => {
    if (playback.repeating) return { label: t.act.stopRepeating, act: () => playback.stopRepeating(), quiet: true };
    if (board.deal_over && !playback.busy) return { label: t.act.showScores, act: showResults };
    if (!you || you.seat === null) {
      return { label: session.room?.lineup.includes(you?.member ?? -1) ? t.act.nextMatch : t.act.watching };
    }
    if (board.players[you.seat]?.away) return { label: t.act.comeBack, act: () => session.send({ type: "come_back" }) };
    if (session.sending) return { label: t.act.sending };
    if (selection.action) return selection.action;
    if (playback.busy && you.may_skip)
      return { label: t.act.skip, act: () => session.send({ type: "skip" }), quiet: true };
    return { label: t.act.wait };
  });

  const question = $derived(selection.prompt?.id);
  const selected = $derived(`${selection.cards} ${selection.options}`.trim());

  function rest(): void {
    resting = true;
    clearTimeout(waking);
    waking = setTimeout(() => (resting = false), REST_MS);
  }

  function act(): void {
    if (resting || !action.act) return;
    action.act();
    rest();
  }

  // A tap that was meant for Skip mustn't answer the question that follows.
  $effect(() => {
    if (question !== undefined) rest();
  });

  // A tap after a new selection is deliberate, so the button is enabled again at once.
  $effect(() => {
    if (selected) resting = false;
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
  {#if you?.seat === null && !board.winners.length}<TakeOver {session} {board} />{/if}
  {#if !selection.prompt}
    <StandIn {session} {board} />
  {:else if selection.prompt.kind !== "ready" && you?.coached}
    {#key selection.prompt.id}<Coach
        {session}
        {board}
        prompt={selection.prompt}
        select={(picks) => selection.select(picks)}
      />{/key}
  {/if}
</div>

<style>
  /* With a large default font, the table scrolls under it. */
  .actions {
    position: sticky;
    bottom: 4px;
    z-index: 4;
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
  .actions > .button.shared,
  .actions > :global(.button + .button) {
    font-size: 0.85rem;
  }
</style>
