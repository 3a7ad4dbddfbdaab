<!-- What needs saying over any screen of a room: a lost connection, a refusal, a question for the host. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import type { Room } from "../protocol/generated";
  import { onTop } from "../ui/layers.svelte";
  import Icon from "../ui/Icon.svelte";
  import { explain, t } from "../i18n/i18n.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room }: { session: RoomSession; room: Room } = $props();

  const REFUSAL_MS = 8000;

  const hostIsGone = $derived(session.host && session.isOffline(session.host));
  // Anyone may vouch for a host whose own phone has died.
  const requests = $derived(
    room.requests.filter(({ member }) => session.hosts || (member === room.host && hostIsGone && !session.tv)),
  );

  $effect(() => {
    if (!session.refusal) return;
    const fading = setTimeout(() => (session.refusal = null), REFUSAL_MS);
    return () => clearTimeout(fading);
  });
</script>

<div>
  <div class="notices" role="alert" {@attach onTop}>
    {#if session.disconnected}<p class="notice">{t.notices.reconnecting}</p>{/if}
    {#if session.refusal}
      <div class="notice">
        <p>{explain(session.refusal)}</p>
        <button class="icon-button" aria-label={t.close} onclick={() => (session.refusal = null)}>
          <Icon name="close" />
        </button>
      </div>
    {/if}
    {#each requests.slice(0, 1) as { id, member } (id)}
      <div class="notice">
        <p>{t.notices.seatRequest(session.member(member)?.name ?? "")}</p>
        <button class="button" onclick={() => session.send({ type: "settle_request", request: id, grant: true })}>
          {t.notices.allow}
        </button>
        <button class="button" onclick={() => session.send({ type: "settle_request", request: id, grant: false })}>
          {t.notices.refuse}
        </button>
      </div>
    {/each}
    {#if room.claim}
      {const host = $derived(room.host)}
      <div class="notice">
        <p>
          {t.notices.claim(session.member(room.claim.member)?.name ?? "")}
          <span aria-hidden="true">{t.seconds(Math.ceil(msUntil(session.claimEnds) / 1000))}</span>
        </p>
        {#if session.hosts && host !== null}
          <button class="button" onclick={() => session.send({ type: "name_host", member: host })}>
            {t.notices.object}
          </button>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .notices {
    position: fixed;
    inset: 0.25rem 0.5rem auto;
    z-index: 30;
    display: grid;
    gap: 0.25rem;
    justify-items: center;
    pointer-events: none;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
    align-items: center;
    justify-content: flex-end;
    max-width: 34rem;
    padding: 0.25rem 0.75rem;
    border: 0.125rem solid var(--ink);
    border-radius: 0.7rem;
    font-weight: 700;
    color: var(--ink);
    background: var(--cream);
    box-shadow: 0 0.25rem 1rem #000a;
    pointer-events: auto;
  }
  .notice > p {
    flex: 1 1 12rem;
  }
</style>
