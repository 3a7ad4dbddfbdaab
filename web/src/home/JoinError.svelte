<!-- Why opening or joining a room has failed so far. -->
<script lang="ts">
  import type { Refusal } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import { explain, t } from "../i18n/i18n.svelte";

  let { session, refusal = null }: { session: RoomSession | null; refusal?: Refusal | null } = $props();

  const why = $derived(refusal ?? session?.refusal);
  const words = $derived.by(() => {
    if (why?.reason === "not_stored" && !session?.room) return t.notices.held;
    // The room's own page says that it is locked, for as long as it is.
    if (why && why.reason !== "room_locked") return explain(why);
    if (session?.undelivered) return t.notices[session.undelivered];
    return session?.disconnected ? t.notices.unreachable : "";
  });
</script>

{#if words}
  <p class="problem" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>{words}</p>
{/if}
