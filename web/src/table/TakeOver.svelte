<!-- For someone without a seat: a choice among the bots' seats, or the end of their wait for one. -->
<script lang="ts">
  import { nameAt } from "../animation/narration";
  import { t } from "../i18n/i18n.svelte";
  import type { Board } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import PlayerName from "../ui/PlayerName.svelte";

  let { session, board }: { session: RoomSession; board: Board } = $props();

  let choosing = $state(false);
  let picked = $state<number>();

  const { you } = $derived(session);
  const wanted = $derived(session.room?.wanted ?? []);
  const awaited = $derived(wanted.find(({ member }) => member === you?.member));
  const bots = $derived(
    board.players
      .map((player, seat) => ({ ...player, seat }))
      .filter(({ member, seat }) => member.role === "bot" && !wanted.some((other) => other.seat === seat)),
  );
  const chosen = $derived((bots.length === 1 ? bots[0] : bots.find(({ seat }) => seat === picked))?.seat);
  const atOnce = $derived(chosen !== undefined && !!you?.free_at_once.includes(chosen));

  /** The seat that this player left earlier in the deal. */
  const [former] = $derived(you?.held_a_hand && !board.deal_over ? you.free_at_once : []);

  function send(seat: number | null): void {
    choosing = false;
    session.send({ type: "take_over", seat });
  }
</script>

{#if awaited}
  <button class="button" onclick={() => (choosing = true)}>
    {awaited.put_off ? t.takeOver.putOff : t.takeOver.waiting(awaited.bot)}
  </button>
{:else if former !== undefined}
  <button class="button" onclick={() => send(former)}>{t.takeOver.back}</button>
{:else if bots.length}
  <button class="button" onclick={() => (choosing = true)}>{t.takeOver.title}</button>
{/if}
{#if choosing}
  <Dialog title={t.takeOver.title} close={() => (choosing = false)}>
    {#if !awaited}
      {#each bots as { member, total, seat } (seat)}
        <button class="button seat" aria-pressed={seat === chosen} onclick={() => (picked = seat)}>
          <PlayerName {member} /><span>{t.bullheads(total)}</span>
        </button>
      {/each}
    {/if}
    <p role="status">
      {#if !awaited && chosen === undefined}{t.takeOver.choose}
      {:else if !awaited && atOnce}{t.takeOver.atOnce}
      {:else if awaited?.put_off}{t.takeOver.nextDeal}
      {:else}{you?.held_a_hand ? t.takeOver.heldAHand : t.takeOver.needsHost}{/if}
    </p>
    {#if awaited && !session.room?.lineup.includes(awaited.member)}
      <button class="button" onclick={() => session.send({ type: "sit", seated: true })}>{t.people.sitDown}</button>
    {/if}
    {#snippet footer()}
      {#if awaited}
        <button class="button" onclick={() => send(null)}>{t.takeOver.stopWaiting}</button>
      {:else if chosen === undefined}
        <button class="button primary" disabled>{t.takeOver.select}</button>
      {:else}
        <button class="button primary" onclick={() => send(chosen)}>
          {(atOnce ? t.takeOver.take : t.takeOver.ask)(nameAt(board, chosen))}
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .seat {
    justify-content: space-between;
  }
  .seat span {
    flex: none;
    font-weight: 400;
  }
  [aria-pressed="true"] {
    color: var(--ink);
    background: var(--cream);
  }
</style>
