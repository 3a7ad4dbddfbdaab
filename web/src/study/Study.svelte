<!-- A match that is over, to review or to replay: one that the server has filed, or a record from a file. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { addressOf, HOME } from "../app/route";
  import { titleOf } from "../lobby/variants";
  import { range } from "../protocol/cards";
  import { LARGEST_UPLOAD, type Replay as Replayed } from "../protocol/generated";
  import CopyField from "../ui/CopyField.svelte";
  import Icon from "../ui/Icon.svelte";
  import Select from "../ui/Select.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { request, ApiError, errorMessage } from "./api";
  import PageLayout from "../ui/PageLayout.svelte";
  import Replay from "./Replay.svelte";
  import Review from "./Review.svelte";
  import { ReviewStream } from "./reviewStream.svelte";
  import { tellApart } from "./format";

  interface Props {
    source: string | Blob;
    /** Whose review to open with. Without one, it opens with the replay. */
    reviewed: number | null;
    close: () => void;
  }

  let { source, reviewed, close }: Props = $props();

  let tab = $state<"review" | "replay">(untrack(() => reviewed) === null ? "replay" : "review");
  let seat = $state(untrack(() => reviewed) ?? 0);
  let at = $state(0);
  let shown = $state.raw<{ record: Blob; deal: number; replay: Replayed } | null>(null);
  let failure = $state.raw<unknown>(null);
  let sharing = $state(false);
  let latest: symbol;

  const id = $derived(typeof source === "string" ? encodeURIComponent(source) : null);
  const link = $derived(new URL(addressOf({ ...HOME, match: source }), location.href).href);

  async function open(deal: number, stop = 0): Promise<void> {
    const thisRequest = (latest = Symbol());
    try {
      const record = shown?.record ?? (source instanceof Blob ? source : await (await request(`records/${id}`)).blob());
      if (record.size > LARGEST_UPLOAD) throw new ApiError("too_large");
      const replay: Replayed = await (
        await request(`study/replay?deal=${deal}`, { method: "POST", body: record })
      ).json();
      for (const { board } of replay.stops) tellApart(board);
      if (thisRequest !== latest) return;
      [shown, at, failure] = [{ record, deal, replay }, Math.min(stop, replay.stops.length - 1), null];
    } catch (error) {
      failure = error;
    }
  }

  function leave(step: -1 | 1): void {
    const deal = (shown?.deal ?? 0) + step;
    if (deal >= 0 && deal < (shown?.replay.deals ?? 0)) void open(deal, step < 0 ? Infinity : 0);
  }

  untrack(() => void open(0));
</script>

<PageLayout title={shown?.replay.stops[0] ? titleOf(shown.replay.stops[0].board.rules) : t.title} {close}>
  {#snippet tools()}
    {#if id && shown}
      <button class="icon-button" aria-label={t.study.share} title={t.study.share} onclick={() => (sharing = true)}>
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
  {#if sharing}<CopyField label={t.study.share} {link} />{/if}
  {#if failure}<p class="panel problem" role="alert">{errorMessage(failure)}</p>{/if}
  {#if shown}
    {const { record, deal, replay } = $derived(shown)}
    {const players = $derived(replay.stops[0]?.board.players ?? [])}
    {const chosen = $derived(seat < players.length ? seat : 0)}
    {const review = $derived(new ReviewStream(record, deal, chosen))}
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
          value={chosen}
          word={(seat) => players[seat]?.member.name ?? ""}
          set={(chosen) => (seat = chosen)}
        />
      {/if}
      {#if replay.deals > 1}
        <Select
          label={t.study.deal}
          options={range(0, replay.deals - 1)}
          value={deal}
          word={(deal) => `${deal + 1}`}
          set={open}
        />
      {/if}
    </div>
    {#key shown}
      {#if tab === "replay"}
        <Replay stops={replay.stops} bind:at {leave} />
      {:else}
        {#key review}
          <Review {review} stops={replay.stops} watch={(stop) => ([at, tab] = [stop, "replay"])} />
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
