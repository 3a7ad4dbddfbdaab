<!-- All that is known about the cards: open hands, score sheets and the tracker. -->
<script lang="ts">
  import type { Scene } from "../animation/scene";
  import Tiles from "../ui/Tiles.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Sheets from "./Sheets.svelte";
  import Tracker from "./Tracker.svelte";

  let { scene, hands = true }: { scene: Scene; hands?: boolean } = $props();

  const known = $derived(scene.board.players.filter(({ known_hand }) => hands && known_hand.length));
</script>

{#if known.length}
  <section class="stack">
    <h3>{t.cards.hands}</h3>
    {#each known as { member, known_hand } (member.id)}<p>
        <PlayerName {member} /><br /><Tiles cards={known_hand} />
      </p>{/each}
  </section>
{/if}
{#if scene.board.sheets.length}<Sheets board={scene.board} />{/if}
<section class="stack"><Tracker {scene} /></section>

<style>
  section {
    gap: 0.4rem;
  }
  p {
    font-size: var(--tile-size, 0.88rem);
  }
</style>
