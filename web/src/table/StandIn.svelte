<!-- Offered once the table has waited long enough for someone, and for one player at a time. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { Board } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { nameAt } from "../animation/narration";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session, board }: { session: RoomSession; board: Board } = $props();

  /** The question during which the dialog was opened. */
  let choosingFor = $state<number>();

  const late = $derived.by(() => {
    const { waiting, busy } = session.playback;
    const own = session.you?.seat ?? null;
    if (!waiting || busy || (own === null && !session.hosts) || msUntil(waiting.receivedAt + waiting.stand_in_in))
      return [];
    return waiting.seats.filter(
      (seat) => seat !== own && board.players[seat]?.member.role === "person" && !board.players[seat].away,
    );
  });

  function standIn(seat: number): void {
    choosingFor = undefined;
    session.send({ type: "stand_in", seat });
  }
</script>

{#snippet button(seat: number)}
  <button class="button" onclick={() => standIn(seat)}>{t.act.standIn(nameAt(board, seat))}</button>
{/snippet}

{#if late.length > 1}
  <button class="button" onclick={() => (choosingFor = session.playback.waiting?.id)}>{t.act.chooseStandIn}</button>
  {#if choosingFor === session.playback.waiting?.id}
    <Dialog title={t.act.chooseStandIn} close={() => (choosingFor = undefined)}>
      {#each late as seat (seat)}{@render button(seat)}{/each}
    </Dialog>
  {/if}
{:else if late[0] !== undefined}
  {@render button(late[0])}
{/if}
