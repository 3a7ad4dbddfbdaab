<script lang="ts">
  import { sound } from "../app/preferences.svelte";
  import type { Room } from "../protocol/generated";
  import RoomMenu from "../room/RoomMenu.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session, room, home }: { session: RoomSession; room: Room; home: () => void } = $props();

  let open = $state(false);
  // After a reload a browser plays no sound until it is touched. The phones leave the sound to this screen, and without a
  // wake lock it takes sound to keep some screens on.
  let touched = $state(navigator.userActivation?.hasBeenActive ?? false);
</script>

<svelte:window onclick={() => (touched = true)} onkeydown={() => (touched = true)} />

{#if !touched && (sound.on || !("wakeLock" in navigator))}<button class="hint">{t.tv.tapForSound}</button>{/if}
<button class="icon-button" aria-label={t.menu.title} onclick={() => (open = true)}><Icon name="menu" /></button>
{#if open}<RoomMenu {session} {room} {home} close={() => (open = false)} />{/if}

<style>
  .hint {
    position: fixed;
    inset: 0.55rem 5vw auto auto;
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--deep);
    font-size: var(--least-text);
    line-height: 1.1;
    color: var(--amber);
  }
</style>
