<!-- For a device that has found a room and is not in it. -->
<script lang="ts">
  import type { Room } from "../protocol/generated";
  import { JOIN_AS_SCREEN, joinAs, lastName } from "../room/joining";
  import type { RoomSession } from "../room/session.svelte";
  import Form from "../ui/Form.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";
  import JoinError from "./JoinError.svelte";
  import HomeLayout from "./HomeLayout.svelte";

  let { session, room, leave }: { session: RoomSession; room: Room; leave: () => void } = $props();

  let name = $state(lastName());
  let asked = $state(false);

  const people = $derived(room.members.filter(({ role }) => role === "person"));
  const requested = $derived(session.member(session.you?.requested));

  $effect(() => {
    if (requested) asked = true;
  });
</script>

<HomeLayout>
  <section class="panel stack">
    <h2>{t.room(room.code)}</h2>
    {#if session.removed}<p role="alert">{t.joinRoom.removed}</p>{/if}
    {#if room.settings.locked}<p>{t.joinRoom.locked}</p>{:else if room.playing}<p>{t.joinRoom.playing}</p>{/if}
    <JoinError {session} />
    {#if session.tv}
      <button class="button primary" onclick={() => session.send(JOIN_AS_SCREEN)}>{t.tv.show}</button>
    {:else}
      <Form send={() => session.send(joinAs(name, "play"))}>
        <label>{t.home.name}<input type="text" bind:value={name} autocomplete="nickname" enterkeyhint="go" /></label>
        <button class="button primary">{t.home.join}</button>
      </Form>
    {/if}
    <div class="cluster others">
      {#if !session.tv}<button class="button" onclick={() => session.send(joinAs(name, "watch"))}>
          {t.joinRoom.watch}
        </button>{/if}
      <button class="button" onclick={leave}>{t.joinRoom.back}</button>
    </div>
    {#if people.length && !session.tv}
      <details open={session.refusal?.reason === "name_taken" || asked}>
        <summary>{t.joinRoom.otherDevice}</summary>
        <div class="stack">
          <p role="status">
            {requested ? t.joinRoom.asking(requested.name) : asked ? t.joinRoom.refused : t.joinRoom.pickYourself}
          </p>
          <div class="cluster">
            {#each people as member (member.id)}
              <button class="button" onclick={() => session.send({ type: "request_seat", member: member.id })}>
                <PlayerName {member} />
              </button>
            {/each}
          </div>
        </div>
      </details>
    {/if}
  </section>
</HomeLayout>

<style>
  .others > * {
    flex: 1 1 auto;
  }
</style>
