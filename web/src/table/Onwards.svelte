<!-- The ways on from a deal's scores. -->
<script lang="ts">
  import StartButton from "../lobby/StartButton.svelte";
  import type { Room } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import type { Scene } from "../show/scene";
  import { t } from "../words/words.svelte";
  import { goingsOn } from "./captions";
  import StandIn from "./StandIn.svelte";
  import Timer from "./Timer.svelte";

  let { visit, room, scene }: { visit: Visit; room: Room; scene: Scene } = $props();

  const prompt = $derived(visit.stage.you?.prompt);
  const away = $derived(scene.seat !== null && scene.board.players[scene.seat]?.away);
</script>

{#if scene.board.winners.length}
  {#if visit.hosts}
    <button class="button" disabled={room.playing} onclick={() => visit.send({ type: "clear" })}>
      {t.results.toLobby}
    </button>
  {/if}
  <StartButton {visit} {room} label={t.results.playAgain} />
{:else}
  {#if prompt && prompt.id !== visit.answered?.prompt}
    <button class="button primary" onclick={() => visit.answer(prompt.id, [])}>{t.act.nextDeal}</button>
  {:else}
    <p role="status">{goingsOn(visit.stage, scene)}</p>
    {#if away}<button class="button" onclick={() => visit.send({ type: "come_back" })}>{t.act.comeBack}</button>{/if}
    <StandIn {visit} board={scene.board} />
  {/if}
  <Timer {visit} />
{/if}
