<script lang="ts">
  import type { Member, Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";

  interface Props {
    session: RoomSession;
    room: Room;
    member: Member;
    place?: number;
  }

  let { session, room, member, place }: Props = $props();

  let managing = $state(false);

  const name = $derived(member.name || t.people.screen);
  const tags = $derived(
    [
      member === session.me && t.people.you,
      member.id === room.host && t.people.host,
      member.hosted ? t.people.hosted : member.level && t.people.bot(t.levels[member.level]),
      session.isOffline(member) && t.people.offline,
    ].filter(Boolean),
  );

  function remove(): void {
    session.send({ type: "remove", member: member.id });
  }

  function moveTo(place: number): void {
    session.send({ type: "reseat", member: member.id, place });
  }

  function makeHost(): void {
    managing = false;
    session.send({ type: "name_host", member: member.id });
  }
</script>

<li>
  <span class="name">
    {#if member.role === "screen"}<strong><Icon name="tv" /> {name}</strong>{:else}<PlayerName {member} />{/if}
    <span class="note">{tags.join(" · ")}</span>
  </span>
  {#if session.hosts}
    {#if place}
      <button class="icon-button" aria-label={t.people.moveUp(name)} onclick={() => moveTo(place - 1)}>
        <Icon name="up" />
      </button>
    {/if}
    {#if member.role === "bot"}
      <button class="icon-button" aria-label={t.people.remove(name)} onclick={remove}><Icon name="close" /></button>
    {:else if member !== session.me}
      <button class="icon-button" aria-label={t.people.manage(name)} onclick={() => (managing = true)}>
        <Icon name="dots" bold />
      </button>
    {:else}
      <span class="icon-button"></span>
    {/if}
  {/if}
  {#if managing}
    <Dialog title={name} close={() => (managing = false)}>
      {#if member.role === "person" && member.id !== room.host}<button class="button" onclick={makeHost}>
          {t.people.makeHost}
        </button>{/if}
      <Confirm label={t.people.remove(name)} warning={t.people.removeWarning} act={remove} />
    </Dialog>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    border-bottom: 1px solid #ffffff1c;
  }
  .name {
    --badge: 1.9rem;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    min-width: 0;
    padding: 0.25rem 0;
  }
</style>
