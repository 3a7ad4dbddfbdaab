<!-- Everyone's score, always in sight: a grid of up to five across, or with `--across: 1` a list. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Score from "./Score.svelte";
  import { ranked } from "./seats";

  let { session, scene, hands }: { session: RoomSession; scene: Scene; hands: boolean } = $props();

  const { players } = $derived(scene.board);
  const listed = $derived(session.tv ? ranked(scene.board) : players.map((player, seat) => ({ player, seat })));
</script>

<ol aria-label={t.table.scores} style:--half={players.length > 5 ? Math.ceil(players.length / 2) : players.length}>
  {#each listed as { player, seat } (seat)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 400 }}>
      <div><Score {session} {scene} {player} {seat} /></div>
      {#if hands && player.known_hand.length && seat !== session.you?.seat}<p>
          <Tiles cards={player.known_hand} />
        </p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--across, var(--half)), minmax(0, 1fr));
    gap: var(--score-gap, 2px);
  }
  li {
    display: grid;
    grid-template-columns: var(--beside, minmax(0, 1fr));
    column-gap: 0.3em;
    align-content: start;
    align-items: center;
  }
  div {
    container: score / inline-size;
  }
  p {
    display: flex;
    padding-top: 0.15em;
    font-size: var(--hand-size, 0.72em);
  }
</style>
