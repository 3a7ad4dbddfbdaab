<!-- The questions and news about who holds a seat, and who hosts. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { msUntil } from "../app/clock.svelte";
  import { readStoredJson, writeStored } from "../app/storage";
  import { duration, t } from "../i18n/i18n.svelte";
  import type { Room, SeatChange, SeatRequest } from "../protocol/generated";
  import Notice from "./Notice.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room }: { session: RoomSession; room: Room } = $props();

  const NEWS_MS = 12_000;

  /** The latest change of seats that this browser has shown, so that a reload doesn't show it again. */
  let told = $state.raw(readStoredJson<{ code: string; id: number }>("told"));
  let wasHost = $state(untrack(() => session.hosts));
  /** A claim to be host can take days, so those whom it doesn't concern can close its notice. */
  let closedClaim = $state<number>();
  let hidden = $state(document.hidden);

  const me = $derived(session.me);
  const hostIsGone = $derived(!session.hosts && session.host && session.isOffline(session.host));
  const news = $derived(room.changes.filter(({ id }) => told?.code !== room.code || id > told.id));
  const latest = $derived(news.at(-1)?.id);

  const nameOf = (member: number) => session.member(member)?.name ?? "";
  const timeLeft = (ms: number) => t.notices.timeLeft(duration(msUntil(session.roomReceivedAt + ms) / 1000));
  const settle = ({ id }: SeatRequest, grant: boolean) => session.send({ type: "settle_request", request: id, grant });

  function wordsFor({ kind, name, previous }: SeatChange): string {
    return name === me?.name && kind !== "left" ? t.notices.yours : t.notices[kind](name, previous);
  }

  function dismissNews(): void {
    told = { code: room.code, id: latest ?? 0 };
    writeStored("told", JSON.stringify(told));
  }

  $effect(() => {
    if (wasHost === session.hosts) return;
    const fading = setTimeout(() => (wasHost = session.hosts), session.hosts ? NEWS_MS : 0);
    return () => clearTimeout(fading);
  });

  $effect(() => {
    if (latest === undefined || hidden) return;
    const fading = setTimeout(dismissNews, NEWS_MS);
    return () => clearTimeout(fading);
  });
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

{#snippet answers(request: SeatRequest)}
  <button class="button" onclick={() => settle(request, true)}>{t.notices.allow}</button>
  <button class="button" onclick={() => settle(request, false)}>{t.notices.refuse}</button>
{/snippet}

{#each room.requests as request (request.id)}
  {const { word, member, ms, host_agreed, holder_agreed } = $derived(request)}
  {#if member === me?.id && !holder_agreed}
    <Notice
      text={host_agreed ? t.notices.yourSeatMoves(word) : t.notices.yourSeatRequest(word)}
      time={host_agreed ? timeLeft(ms) : ""}
    >
      {@render answers(request)}
    </Notice>
  {:else if member === me?.id && !session.hosts}
    <Notice text={t.notices.hostIsAsked} />
  {:else if session.hosts && host_agreed}
    <Notice text={t.notices.holderIsAsked(nameOf(member))} time={timeLeft(ms)} />
  {:else if session.hosts}
    <Notice
      text="{t.notices.seatRequest(nameOf(member), word)} {holder_agreed ? t.notices.holderAgreed(nameOf(member)) : ''}"
    >
      {@render answers(request)}
    </Notice>
  {:else if hostIsGone && !host_agreed && !room.claim && me?.role === "person"}
    <Notice text={t.notices.nobodyAnswers(nameOf(member))}>
      <button class="button" onclick={() => session.send({ type: "name_host", member: me.id })}>
        {t.people.claimHost}
      </button>
    </Notice>
  {/if}
{/each}
{#each room.wanted as { member, seat, bot, grantable, put_off } (member)}
  {#if session.hosts && grantable && !put_off}
    <Notice text={t.notices.takeOver(nameOf(member), bot)}>
      <button class="button" onclick={() => session.send({ type: "grant_take_over", member, seat, grant: true })}>
        {t.notices.allow}
      </button>
      <button class="button" onclick={() => session.send({ type: "grant_take_over", member, seat, grant: false })}>
        {t.notices.notNow}
      </button>
    </Notice>
  {/if}
{/each}
{#if room.claim}
  {const { member, ms } = $derived(room.claim)}
  {const host = $derived(room.host)}
  {#if host !== null && (session.hosts || member === me?.id)}
    <Notice text={t.notices.claim(nameOf(member))} time={timeLeft(ms)}>
      <button class="button" onclick={() => session.send({ type: "name_host", member: host })}>
        {member === me?.id ? t.cancel : t.notices.object(nameOf(host))}
      </button>
    </Notice>
  {:else if closedClaim !== member}
    <Notice text={t.notices.claim(nameOf(member))} time={timeLeft(ms)} close={() => (closedClaim = member)} />
  {/if}
{/if}
{#if session.hosts && !wasHost}<Notice text={t.notices.nowHost} close={() => (wasHost = true)} />{/if}
{#if news.length}
  <Notice text={[...new Set(news.map(wordsFor))].join(" ")} close={dismissNews} />
{/if}
