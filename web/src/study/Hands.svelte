<!-- Every player's bullheads, and the cards that they are known to hold. -->
<script lang="ts">
  import Pip from "../art/Pip.svelte";
  import type { Board } from "../protocol/generated";
  import Tiles from "../ui/Tiles.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { board }: { board: Board } = $props();
</script>

<ol aria-label={t.table.scores}>
  {#each board.players as { member, total, known_hand }, seat (seat)}
    <li data-score={seat}>
      <PlayerName {member} />
      <strong>
        <span aria-hidden="true">{total}<Pip /></span><span class="visually-hidden">{t.bullheads(total)}</span>
      </strong>
      {#if known_hand.length}<p><Tiles cards={known_hand} /></p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--narrowest, 17rem)), 1fr));
    gap: 0.35rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.1rem 0.5rem;
    align-content: start;
    align-items: center;
    padding: 0.3rem 0.55rem;
    border-radius: 0.6rem;
    font-weight: 700;
    background: var(--panel);
  }
  strong span {
    display: flex;
    gap: 0.2em;
    align-items: center;
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.85rem;
  }
</style>
