<!-- One row: its bullheads, its cards, and the places where more would go. `Rows` sizes it. -->
<script lang="ts">
  import Card from "../art/Card.svelte";
  import Pip from "../art/Pip.svelte";
  import RunningBull from "../art/RunningBull.svelte";
  import { bullheadsOn, range } from "../protocol/cards";
  import { FULL_ROW, type Step } from "../protocol/generated";
  import type { Scene } from "../animation/scene";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";

  interface Props {
    index: number;
    cards: number[];
    bothEnds: boolean;
    landing: Scene["landing"];
    take: Scene["take"];
    steps: Step[];
  }

  let { index, cards, bothEnds, landing, take, steps }: Props = $props();

  const shoved = $derived(take?.phase === "shoved");
  const shown = $derived(shoved ? [] : cards);
  const landed = $derived(shown.filter((card) => card !== landing));
  const full = $derived(landed.length === FULL_ROW);
  const gaps = $derived(bothEnds ? [-1, cards.length] : range(cards.length, FULL_ROW));
  const aims = $derived(
    steps.flatMap(({ card, spots, fits }) =>
      spots.filter(({ row }) => row === index).map((spot) => ({ card, spot, sure: fits || spots.length === 1 })),
    ),
  );
  // Behind a card that takes the row, there is no telling where in the picture the next would lie.
  const ghosts = $derived(aims.filter(({ sure }, order) => sure && !(order && aims[0]?.spot.takes)));

  const goesLeft = (card: number) => bothEnds && card < (cards[0] ?? 0);

  // A row that grows both ways stays in the middle, unless it has to make space for two cards at one end.
  const start = $derived.by(() => {
    const [free, left] = [FULL_ROW + 2 - cards.length, ghosts.filter(({ card }) => goesLeft(card)).length];
    return bothEnds ? Math.min(Math.max(free / 2, left), free - (ghosts.length - left)) : 0;
  });

  /** A card that takes the row lies in the sixth place, whether it is the sixth or fits nowhere. */
  function placeOf(card: number, takes: boolean, behind: { card: number }[] = []): number {
    if (takes) return goesLeft(card) ? 0 : FULL_ROW + Number(bothEnds);
    const ahead = behind.filter((other) => goesLeft(other.card) === goesLeft(card)).length;
    const place = start + (goesLeft(card) ? -1 - ahead : cards.length + ahead);
    return Math.max(0, Math.min(place, FULL_ROW + Number(bothEnds)));
  }
</script>

<p class="visually-hidden">{t.table.row(index + 1, landed, bullheadsOn(...landed), full)}</p>
<div
  class={["row own-colours", { full, aimed: aims.length, costly: aims.some(({ spot }) => spot.takes) }]}
  aria-hidden="true"
>
  <div class="head">
    <small>{t.table.rowName(index + 1)}</small>
    <strong>{bullheadsOn(...landed)}<Pip /></strong>
  </div>
  <div class="places">
    {#each gaps.filter((gap) => start + gap >= 0 && start + gap <= FULL_ROW + 1) as gap (gap)}
      <div class={["place gap", { sixth: bothEnds ? full : gap === FULL_ROW }]} style:--place={start + gap}>
        {#if bothEnds && !full}<Icon name={gap < 0 ? "left" : "right"} />{/if}
        {#if full}<b>{t.table.full}</b>{/if}
      </div>
    {/each}
    {#each shown as card, place (card)}
      <div class="place" style:--place={start + place} data-card={card}><Card {card} /></div>
    {/each}
    {#each ghosts as { card, spot }, order (card)}
      <div class="place ghost" style:--place={placeOf(card, spot.takes > 0, ghosts.slice(0, order))}>
        <Card {card} />
      </div>
    {/each}
    {#if take}
      <div class="place" style:--place={placeOf(take.beat.card, true)} data-card={take.beat.card}>
        <Card card={take.beat.card} />
      </div>
      {#if take.phase !== "landed"}
        <div class="run" style:--ms="{take.beat.ms * 0.55}ms"><div><RunningBull /></div></div>
      {/if}
      {#if shoved && take.beat.piled}<strong class="penalty">+{bullheadsOn(...take.beat.cards)}<Pip /></strong>{/if}
    {/if}
  </div>
</div>

<style>
  .row {
    display: flex;
    height: var(--card-height);
    border-radius: 0.5rem;
    background: #0d142680;
  }
  @media (forced-colors: active) {
    .row {
      color: var(--cream);
      background: var(--deep);
    }
  }
  .aimed {
    box-shadow: 0 0 0 2px var(--safe);
  }
  .costly {
    box-shadow: 0 0 0 2px var(--alarm);
  }
  .head {
    display: grid;
    place-content: center;
    justify-items: center;
    width: calc(var(--head) - var(--gap));
    margin-right: var(--gap);
    border-radius: 0.5rem;
    font-size: calc(var(--head) * 0.33);
    line-height: 1.1;
    white-space: nowrap;
    background: var(--panel);
  }
  small {
    font-size: max(var(--least-text), 0.72em);
    font-weight: 700;
    color: var(--muted);
  }
  .full .head {
    --muted: #fff;
    color: #fff;
    background: #b92f17;
  }
  .places {
    position: relative;
    width: calc(var(--places) * var(--slot) - var(--gap));
  }
  .place {
    position: absolute;
    left: calc(var(--place) * var(--slot));
    width: calc(var(--slot) - var(--gap));
    height: 100%;
    border-radius: calc(var(--slot) * 0.09);
  }
  .gap {
    display: grid;
    place-items: center;
    border: 0.08rem dashed #46588a;
    color: #7f90bf;
  }
  .sixth {
    border: 0;
    background: var(--stripes);
    opacity: 0.3;
  }
  .full .sixth {
    opacity: 1;
  }
  b {
    padding: 0 0.15em;
    border-radius: 0.2em;
    font-size: max(var(--least-text), var(--slot) * 0.23);
    color: #fff;
    white-space: nowrap;
    background: var(--deep);
  }
  .ghost {
    outline: 2px dashed var(--cream);
    opacity: 0.8;
    scale: 0.88;
  }
  .penalty {
    position: absolute;
    inset: 0 var(--slot);
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: calc(var(--card-height) * 0.6);
    font-weight: 900;
    color: var(--alarm);
    animation: pop 0.3s ease-out;
  }
  .run {
    position: absolute;
    inset: -15% 0;
    z-index: 6;
    opacity: 0;
    animation: charge var(--ms) linear;
  }
  .run div {
    height: 100%;
    aspect-ratio: 3 / 2;
  }
  @keyframes charge {
    0% {
      opacity: 0;
      translate: 80%;
    }
    12%,
    85% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      translate: -25%;
    }
  }
  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.2;
    }
  }
</style>
