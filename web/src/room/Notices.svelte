<!-- What needs saying on any screen of a room. It takes space of its own above that screen, so it covers nothing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Room } from "../protocol/generated";
  import { onTop } from "../ui/layers.svelte";
  import { explain, t } from "../i18n/i18n.svelte";
  import Notice from "./Notice.svelte";
  import SeatNotices from "./SeatNotices.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room, children }: { session: RoomSession; room: Room; children: Snippet } = $props();

  const REFUSAL_MS = 8000;

  let height = $state(0);

  $effect(() => {
    if (!session.refusal) return;
    const fading = setTimeout(() => (session.refusal = null), REFUSAL_MS);
    return () => clearTimeout(fading);
  });

  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty("--notices-height", `${height}px`);
    return () => style.removeProperty("--notices-height");
  });
</script>

<div class="above" bind:offsetHeight={height}>
  <div class="notices" role="alert" {@attach onTop}>
    {#if session.disconnected}<Notice text={session.sending ? t.notices.moveWaits : t.notices.reconnecting} />{/if}
    {#if session.undelivered}
      <Notice text={t.notices[session.undelivered]} close={() => (session.undelivered = null)} />
    {/if}
    {#if session.refusal}<Notice text={explain(session.refusal)} close={() => (session.refusal = null)} />{/if}
    <SeatNotices {session} {room} />
    {@render children()}
  </div>
</div>

<style>
  .above {
    position: sticky;
    top: 0;
    z-index: 30;
  }
  .notices {
    /* In a dialog: under its title, and over its body. */
    flex: none;
    order: -1;
    max-height: 40dvh;
    overflow-y: auto;
  }
</style>
