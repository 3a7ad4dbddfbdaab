<!-- The buttons under a deal's scores: the next deal, another match, or the lobby. -->
<script lang="ts">
  import StartButton from "../lobby/StartButton.svelte";
  import type { Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import Link from "../ui/Link.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { statusLine } from "./captions";
  import StandIn from "./StandIn.svelte";
  import TakeOver from "./TakeOver.svelte";
  import Timer from "./Timer.svelte";

  let { session, room, scene }: { session: RoomSession; room: Room; scene: Scene } = $props();

  const prompt = $derived(session.playback.you?.prompt);
  const away = $derived(scene.seat !== null && scene.board.players[scene.seat]?.away);
</script>

{#snippet comeBack()}
  {#if away}<button class="button" onclick={() => session.send({ type: "come_back" })}>{t.act.comeBack}</button>{/if}
{/snippet}

{#if room.daily !== null}
  <Link to={{ page: "daily", day: room.daily }} primary>{t.daily.compare}</Link>
{:else if scene.board.winners.length}
  {#if !session.hosts}{@render comeBack()}{/if}
  {#if session.hosts}
    <button class="button" disabled={room.playing} onclick={() => session.send({ type: "clear" })}>
      {t.results.toLobby}
    </button>
  {/if}
  <StartButton {session} {room} label={t.results.playAgain} />
{:else}
  {#if prompt && prompt.id !== session.answered?.prompt}
    <button class="button primary" onclick={() => session.answer(prompt.id, [])}>{t.act.nextDeal}</button>
  {:else}
    <p role="status">{statusLine(session.playback, scene)}</p>
    {@render comeBack()}
    {#if scene.seat === null && !session.tv}<TakeOver {session} board={scene.board} />{/if}
    <StandIn {session} board={scene.board} />
  {/if}
  <Timer {session} />
{/if}
