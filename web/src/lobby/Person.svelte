<script lang="ts">
  import type { Member, Room } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Who from "../ui/Who.svelte";
  import { t } from "../words/words.svelte";

  let { visit, room, member, place }: { visit: Visit; room: Room; member: Member; place?: number } = $props();

  let managing = $state(false);

  const name = $derived(member.name || t.people.screen);
  const tags = $derived(
    [
      member === visit.me && t.people.you,
      member.id === room.host && t.people.host,
      member.level && t.people.bot(t.levels[member.level]),
      visit.isOffline(member) && t.people.offline,
    ].filter(Boolean),
  );

  const remove = () => visit.send({ type: "remove", member: member.id });

  function makeHost(): void {
    managing = false;
    visit.send({ type: "name_host", member: member.id });
  }
</script>

<li>
  <span class="name">
    {#if member.role === "screen"}<strong><Icon name="tv" /> {name}</strong>{:else}<Who {member} />{/if}
    <span class="note">{tags.join(" · ")}</span>
  </span>
  {#if visit.hosts}
    {#if place}
      <button
        class="icon-button"
        aria-label={t.people.moveUp(name)}
        onclick={() => visit.send({ type: "reseat", member: member.id, place: place - 1 })}
      >
        <Icon name="up" />
      </button>
    {/if}
    {#if member.role === "bot"}
      <button class="icon-button" aria-label={t.people.remove(name)} onclick={remove}><Icon name="close" /></button>
    {:else if member !== visit.me}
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
