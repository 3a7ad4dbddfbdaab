<!-- This turn's cards with their players: face down, then face up, and then only a number once placed. -->
<script lang="ts">
  import Badge from "../art/Badge.svelte";
  import Card from "../art/Card.svelte";
  import CardBack from "../art/CardBack.svelte";
  import { range } from "../protocol/cards";
  import type { Scene } from "../animation/scene";
  import Name from "../ui/Name.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { scene, done, showTaken = true }: { scene: Scene; done: number[]; showTaken?: boolean } = $props();

  const { players, leader, rules, face_up, taken } = $derived(scene.board);
  const slots = $derived.by(() => {
    const clockwise = players.map((_, place) => ((leader ?? 0) + place) % players.length);
    // Without a fixed number of turns, a turn is one player's alone.
    const toCome = (rules.turns ? clockwise : clockwise.slice(0, 1)).filter(
      (seat) => !scene.plays.some((play) => play.seat === seat),
    );
    const each = range(1, rules.cards_a_turn);
    return [
      ...scene.plays.map(({ seat, card }) => ({ key: card, seat, card })),
      ...(scene.board.deal_over ? [] : toCome).flatMap((seat) =>
        each.map((nth) => ({ key: -(2 * seat + nth), seat, card: 0 })),
      ),
    ];
  });
  const aside = $derived(showTaken ? taken : []);
  const count = $derived(slots.length + aside.length);
</script>

<div class="area">
  <ul
    class={{ crowded: count > 10, close: count > 7, roomy: count <= 5 }}
    aria-label={t.table.plays}
    style:--count={count}
  >
    {#each slots as { key, seat, card } (key)}
      {const member = $derived(players[seat]?.member)}
      <li>
        {#if face_up.some((play) => play.card === card)}
          <div class="card" data-card={card}><Card {card} /></div>
          <span class="visually-hidden">{card}</span>
        {:else if !card && done.includes(seat)}
          <div class="card back"><CardBack /></div>
        {:else}
          <div class="card empty">{card || ""}</div>
        {/if}
        {#if member}
          <p>
            <span class="badge"><Badge {member} /></span>
            <Name name={member.name} />
          </p>
        {/if}
      </li>
    {/each}
    {#each aside as card (card)}
      <li>
        <div class="card" data-card={card}><Card {card} /></div>
        <span class="visually-hidden">{card}</span>
        <p>{t.table.taken}</p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .area {
    height: 100%;
    container-type: size;
  }
  ul {
    --label: 1.2em;
    --height: calc(100cqh - var(--label));
    display: flex;
    justify-content: center;
    font-size: var(--name-size, 0.75rem);
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: min(100cqw / var(--count), var(--widest-play, 7.5em));
  }
  .card {
    position: relative;
    width: min(100% - 2px, max(var(--height) * var(--shape, 0.75), 2.6rem));
    height: var(--height);
    border-radius: 0.3rem;
  }
  .empty {
    display: grid;
    place-items: center;
    border: 0.08rem dashed var(--line);
    font-weight: 700;
    color: var(--muted);
  }
  .back {
    animation: lay 0.2s ease-out;
  }
  p {
    display: flex;
    gap: 0.15em;
    align-items: center;
    max-width: 100%;
    height: var(--label);
    padding: 0.1em 0.2em 0;
    font-weight: 700;
    line-height: 1.2;
  }
  .badge {
    flex: none;
    width: 1.05em;
    height: 1.05em;
  }
  @container (min-width: 521px) {
    .close .badge {
      position: absolute;
      inset: auto auto calc(var(--label) - 0.1em) -0.1em;
      z-index: 1;
    }
  }
  @container (max-width: 520px) {
    ul:not(.roomy) :global(bdi) {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
    .crowded {
      --height: calc(50cqh - 2px);
      flex-wrap: wrap;
      row-gap: 3px;
    }
    .crowded li {
      width: 14.28%;
    }
    .crowded .card {
      width: calc(100% - 8px);
    }
    .crowded p {
      position: absolute;
      inset: auto auto -2px -2px;
    }
  }
  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 40%;
    }
  }
</style>
