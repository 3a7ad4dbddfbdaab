<!-- Why a way into a room hasn't worked yet. -->
<script lang="ts">
  import type { Refusal } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import { explain, t } from "../words/words.svelte";

  let { visit, refusal = null }: { visit: Visit | null; refusal?: Refusal | null } = $props();

  const why = $derived(refusal ?? visit?.refusal);
  const words = $derived.by(() => {
    if (why?.reason === "not_stored" && !visit?.room) return t.notices.held;
    if (why) return explain(why);
    return visit?.cutOff ? t.notices.unreachable : "";
  });
</script>

{#if words}
  <p class="problem" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>{words}</p>
{/if}
