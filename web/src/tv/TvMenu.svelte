<script lang="ts">
  import { sound } from "../app/preferences.svelte";
  import type { Room } from "../protocol/generated";
  import RoomMenu from "../room/RoomMenu.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session, room, home }: { session: RoomSession; room: Room; home: () => void } = $props();

  let open = $state(false);
  // After a reload a browser stays silent until it is touched, and the phones leave the sound to this screen.
  let touched = $state(navigator.userActivation?.hasBeenActive ?? false);
</script>

<svelte:window onclick={() => (touched = true)} onkeydown={() => (touched = true)} />

{#if sound.on && !touched}<button class="hint">{t.tv.tapForSound}</button>{/if}
<button class="icon-button" aria-label={t.menu.title} onclick={() => (open = true)}><Icon name="menu" /></button>
{#if open}<RoomMenu {session} {room} {home} close={() => (open = false)} />{/if}

<style>
  .hint {
    max-width: 5rem;
    font-size: 0.7rem;
    line-height: 1.1;
    color: var(--amber);
  }
</style>
