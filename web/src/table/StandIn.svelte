<!-- Offered once the table has waited long enough for someone. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { Board } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import { nameAt } from "../show/narration";
  import { t } from "../words/words.svelte";

  let { visit, board }: { visit: Visit; board: Board } = $props();

  const late = $derived.by(() => {
    const { waiting, busy } = visit.stage;
    const own = visit.you?.seat ?? null;
    if (!waiting || busy || (own === null && !visit.hosts) || msUntil(waiting.heardAt + waiting.stand_in_in)) return [];
    return waiting.seats.filter(
      (seat) => seat !== own && board.players[seat]?.member.role === "person" && !board.players[seat].away,
    );
  });
</script>

{#if late.length}
  <button class="button" onclick={() => late.forEach((seat) => visit.send({ type: "stand_in", seat }))}>
    {t.act.standIn(late.map((seat) => nameAt(board, seat)))}
  </button>
{/if}
