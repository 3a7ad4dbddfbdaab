<!-- Offered once the table has waited long enough for someone. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { Board } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { nameAt } from "../animation/narration";
  import { t } from "../i18n/i18n.svelte";

  let { session, board }: { session: RoomSession; board: Board } = $props();

  const late = $derived.by(() => {
    const { waiting, busy } = session.playback;
    const own = session.you?.seat ?? null;
    if (!waiting || busy || (own === null && !session.hosts) || msUntil(waiting.receivedAt + waiting.stand_in_in))
      return [];
    return waiting.seats.filter(
      (seat) => seat !== own && board.players[seat]?.member.role === "person" && !board.players[seat].away,
    );
  });
</script>

{#if late.length}
  <button class="button" onclick={() => late.forEach((seat) => session.send({ type: "stand_in", seat }))}>
    {t.act.standIn(late.map((seat) => nameAt(board, seat)))}
  </button>
{/if}
