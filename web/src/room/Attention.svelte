<!-- The tab's title, and the call to a player whose turn has come. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { buzz } from "../device/buzz";
  import { makeNoise } from "../device/sound";
  import type { Room } from "../protocol/generated";
  import { t } from "../words/words.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, room }: { visit: Visit; room: Room } = $props();

  const prompt = $derived(visit.stage.busy ? undefined : visit.stage.you?.prompt?.id);
  const called = $derived(prompt !== undefined && prompt !== visit.answered?.prompt);

  $effect(() => {
    if (prompt === undefined) return;
    untrack(() => {
      buzz([40]);
      if (document.hidden) makeNoise("chime");
    });
  });
</script>

<svelte:head><title>{called ? `● ${t.table.yourTurn}` : room.code} · {t.title}</title></svelte:head>
