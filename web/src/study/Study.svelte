<!-- A match that is over, to review or to replay: one that the server has filed, or a record from a file. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { replaceRoute } from "../app/history";
  import { addressOf, HOME, type Route } from "../app/route";
  import { titleOf } from "../lobby/variants";
  import { range } from "../protocol/cards";
  import { LARGEST_UPLOAD, type Replay as Replayed } from "../protocol/generated";
  import { invitation } from "../room/invitation.svelte";
  import CopyField from "../ui/CopyField.svelte";
  import Icon from "../ui/Icon.svelte";
  import { setNames } from "../ui/names";
  import Select from "../ui/Select.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { ApiError, requestAbout } from "./api";
  import Failure from "./Failure.svelte";
  import OpenRecord from "./OpenRecord.svelte";
  import PageLayout from "../ui/PageLayout.svelte";
  import Replay from "./Replay.svelte";
  import Review from "./Review.svelte";
  import MatchSummary from "./MatchSummary.svelte";
  import { MatchReview } from "./reviews.svelte";
  import { tellApart } from "./format";

  let { route, go, back }: { route: Route; go: (route: Route) => void; back: () => void } = $props();

  /** Safari allows only so many changes of the address a second, and a slider makes more. */
  const MS_TO_SETTLE = 300;
  const opening = untrack(() => route);
  const { match: source = "" } = opening;
  const id = typeof source === "string" ? source : "";

  let tab = $state<"review" | "replay">(opening.seat === undefined ? "replay" : "review");
  let at = $state(0);
  let shown = $state.raw<{ deal: number; replay: Replayed } | null>(null);
  let review = $state.raw<MatchReview | null>(null);
  let picked = $state<number>();
  /** Until the user goes somewhere, the review follows the match's worst move. */
  let following = opening.deal === undefined && opening.step === undefined;
  let failure = $state.raw<{ error: unknown; retry: () => void } | null>(null);
  let sharing = $state(false);
  let latest: symbol;

  const players = $derived(shown?.replay.stops[0]?.board.players ?? []);

  async function open(deal: number, stop = 0, decision?: number): Promise<void> {
    const thisRequest = (latest = Symbol());
    failure = null;
    try {
      if (!source) throw new ApiError("no_file");
      if (typeof source !== "string" && source.byteLength > LARGEST_UPLOAD) throw new ApiError("too_large");
      const replay: Replayed = await (await requestAbout(source, "replay", { deal })).json();
      for (const { board } of replay.stops) tellApart(board);
      if (thisRequest !== latest) return;
      [shown, at] = [{ deal, replay }, Math.min(stop, replay.stops.length - 1)];
      if (!review) reviewSeat(opening.seat ?? 0);
      picked = decision;
    } catch (error) {
      if (thisRequest === latest) failure = { error, retry: () => open(deal, stop, decision) };
    }
  }

  function reviewSeat(seat: number): void {
    review = shown && new MatchReview(source, shown.replay.deals, seat < players.length ? seat : 0);
    picked = undefined;
  }

  function changeSeat(seat: number): void {
    reviewSeat(seat);
    following = true;
  }

  async function openDeal(deal: number, decision?: number): Promise<void> {
    following = false;
    await open(deal, 0, decision);
    await tick();
    if (decision !== undefined) document.querySelector(".decisions")?.scrollIntoView();
  }

  async function share(): Promise<void> {
    await invitation.look();
    sharing = true;
  }

  function leave(step: -1 | 1): void {
    const deal = (shown?.deal ?? 0) + step;
    if (deal >= 0 && deal < (shown?.replay.deals ?? 0)) void open(deal, step < 0 ? Infinity : 0);
  }

  setNames(() => players.map(({ member }) => member.name));
  if (opening.seat === undefined) void open(opening.deal ?? 0, opening.step);
  else void open(opening.deal ?? 0, 0, opening.step);

  $effect(() => {
    if (!review || !shown) return;
    const place = tab === "review" ? { seat: review.seat, step: picked } : { seat: undefined, step: at || undefined };
    const settling = setTimeout(replaceRoute, MS_TO_SETTLE, { ...opening, ...place, deal: shown.deal });
    return () => clearTimeout(settling);
  });

  $effect(() => {
    if (tab !== "review" || !review || !shown) return;
    const [loading, first] = [review, shown.deal];
    untrack(() => void loading.start(first));
    return () => loading.stop();
  });

  $effect(() => {
    if (picked !== undefined || tab === "replay") following = false;
    const worst = review?.complete && review.worst;
    if (worst && following && worst.deal !== shown?.deal) untrack(() => void openDeal(worst.deal));
  });
</script>

<PageLayout title={shown?.replay.stops[0] ? titleOf(shown.replay.stops[0].board.rules) : t.title} {back}>
  {#snippet tools()}
    {#if id && shown}
      <button class="icon-button" aria-label={t.study.share} title={t.study.share} onclick={share}>
        <Icon name="link" />
      </button>
      <a
        class="icon-button"
        href="api/records/{id}"
        download
        aria-label={t.results.download}
        title={t.results.download}
      >
        <Icon name="download" />
      </a>
    {/if}
  {/snippet}
  {#if sharing}<CopyField label={t.study.share} link={invitation.address + addressOf({ ...HOME, match: id })} />{/if}
  {#if failure}
    <div class="panel stack">
      <Failure {...failure} />
      {#if !id && !shown}<OpenRecord {go} />{/if}
    </div>
  {/if}
  {#if shown && review}
    {const { deal, replay } = $derived(shown)}
    <div class="cluster ways">
      <div class="tabs">
        {#each ["review", "replay"] as const as name (name)}
          <button class="button" aria-pressed={tab === name} onclick={() => (tab = name)}>{t.study[name]}</button>
        {/each}
      </div>
      {#if tab === "review"}
        <Select
          label={t.results.player}
          options={range(0, players.length - 1)}
          value={review.seat}
          word={(seat) => players[seat]?.member.name ?? ""}
          set={changeSeat}
        />
      {/if}
      {#if replay.deals > 1}
        <Select
          label={t.study.deal}
          options={range(0, replay.deals - 1)}
          value={deal}
          word={(deal) => `${deal + 1}`}
          set={(deal) => openDeal(deal)}
        />
      {/if}
    </div>
    {#if tab === "review" && replay.deals > 1}<MatchSummary {review} shown={deal} open={openDeal} />{/if}
    {#key shown}
      {#if tab === "replay"}
        <Replay stops={replay.stops} bind:at {leave} />
      {:else if review.deals[deal]}
        {#key review}
          <Review
            review={review.deals[deal]}
            bind:picked
            retry={() => review?.start(deal)}
            stops={replay.stops}
            watch={(stop) => ([at, tab] = [stop, "replay"])}
          />
        {/key}
      {/if}
    {/key}
  {:else if !failure}
    <p role="status">{t.study.loading}</p>
  {/if}
</PageLayout>

<style>
  a {
    color: inherit;
  }
  .ways {
    gap: 0.5rem 1rem;
  }
  .ways :global(select) {
    max-width: 9rem;
  }
  .tabs {
    display: flex;
    gap: 0.3rem;
  }
  [aria-pressed="true"] {
    color: var(--ink);
    background: var(--cream);
  }
</style>
