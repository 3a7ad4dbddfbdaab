<!-- Tells a player that it is their turn: by the tab's title, a vibration and a chime. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { vibrate } from "../device/vibration";
  import { playSound } from "../device/sound";
  import type { Room } from "../protocol/generated";
  import { t } from "../i18n/i18n.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room }: { session: RoomSession; room: Room } = $props();

  const prompt = $derived(session.playback.busy ? undefined : session.playback.you?.prompt?.id);
  const called = $derived(prompt !== undefined && prompt !== session.answered?.prompt);

  $effect(() => {
    if (prompt === undefined) return;
    untrack(() => {
      vibrate([40]);
      if (document.hidden) playSound("chime");
    });
  });
</script>

<svelte:head><title>{called ? `● ${t.table.yourTurn}` : room.code} · {t.title}</title></svelte:head>
