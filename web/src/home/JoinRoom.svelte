<!-- For a device that has found a room and is not in it. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import { player } from "../player/player.svelte";
  import type { Room } from "../protocol/generated";
  import { JOIN_AS_SCREEN, joinAs } from "../room/joining";
  import type { RoomSession } from "../room/session.svelte";
  import Form from "../ui/Form.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { duration, t } from "../i18n/i18n.svelte";
  import JoinError from "./JoinError.svelte";
  import HomeLayout from "./HomeLayout.svelte";

  let { session, room, home }: { session: RoomSession; room: Room; home: () => void } = $props();

  let asked = $state(false);

  const { locked } = $derived(room.settings);
  const people = $derived(room.members.filter(({ role }) => role === "person"));
  const lost = $derived(session.you?.lost_seat);
  const request = $derived(room.requests.find(({ id }) => id === session.you?.request));

  $effect(() => {
    if (request) asked = true;
  });
</script>

<HomeLayout>
  <section class="panel stack">
    <h2>{t.room(room.code)}</h2>
    {#if request}
      {const name = $derived(session.member(request.member)?.name ?? "")}
      {const left = $derived(duration(msUntil(session.roomReceivedAt + request.ms) / 1000))}
      <p role="status">{t.joinRoom.asking(name)}</p>
      <p class="word">{request.word}</p>
      <p>{request.host_agreed ? t.joinRoom.hostAgreed(name, left) : t.joinRoom.unanswered(left)}</p>
      <JoinError {session} />
      <button class="button" onclick={() => session.send({ type: "withdraw_request" })}>{t.cancel}</button>
    {:else}
      {#if lost}
        <p role="alert">{t.joinRoom.seatLost(session.member(lost.member)?.name ?? "")}</p>
        <button class="button" onclick={() => session.admit({ type: "request_seat", member: lost.member })}>
          {lost.may_take_back ? t.joinRoom.takeBack : t.joinRoom.askBack}
        </button>
      {:else if session.removed}<p role="alert">{t.joinRoom.removed}</p>{/if}
      {#if locked}<p role="alert">{t.joinRoom.locked}</p>{:else if room.playing}<p>{t.joinRoom.playing}</p>{/if}
      <JoinError {session} />
      {#if session.tv}
        <button class="button primary" disabled={locked} onclick={() => session.send(JOIN_AS_SCREEN)}>
          {t.tv.show}
        </button>
      {:else}
        <Form send={() => session.admit(joinAs("play"))}>
          <label>
            {t.home.name}<input type="text" bind:value={player.name} autocomplete="nickname" enterkeyhint="go" />
          </label>
          <button class="button primary" disabled={locked}>{t.home.join}</button>
        </Form>
      {/if}
      <div class="cluster others">
        {#if !session.tv}
          <button class="button" disabled={locked} onclick={() => session.admit(joinAs("watch"))}>
            {t.joinRoom.watch}
          </button>
        {/if}
        <button class="button" onclick={home}>{t.joinRoom.back}</button>
      </div>
      {#if people.length && !session.tv}
        <details open={session.refusal?.reason === "name_taken" || asked}>
          <summary>{t.joinRoom.otherDevice}</summary>
          <div class="stack">
            <p role="status">{asked ? t.joinRoom.refused : t.joinRoom.pickYourself}</p>
            <div class="cluster">
              {#each people as member (member.id)}
                <button class="button" onclick={() => session.admit({ type: "request_seat", member: member.id })}>
                  <PlayerName {member} />
                </button>
              {/each}
            </div>
            <p class="note">{t.joinRoom.stillHaveIt} <a href="link">{t.signIn.title}</a></p>
          </div>
        </details>
      {/if}
    {/if}
  </section>
</HomeLayout>

<style>
  .others > * {
    flex: 1 1 auto;
  }
  .word {
    font-size: 2rem;
    font-weight: 900;
    color: var(--amber);
    text-align: center;
  }
  a {
    color: var(--amber);
  }
</style>
