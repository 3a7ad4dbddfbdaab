<!-- The scores after a deal, lowest first, and at the end of the match its winner and its Bull King. -->
<script lang="ts">
  import Badge from "../art/Badge.svelte";
  import Bull from "../art/Bull.svelte";
  import Pip from "../art/Pip.svelte";
  import { traitsIn } from "../lobby/variants";
  import type { Board, Room } from "../protocol/generated";
  import { nameAt } from "../animation/narration";
  import { shownAccuracy } from "../study/format";
  import Icon from "../ui/Icon.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { winnersOf } from "./captions";
  import { bullKings, ranked } from "./seats";
  import SkillAndLuck from "./SkillAndLuck.svelte";

  let { board, room }: { board: Board; room: Room } = $props();

  const over = $derived(board.winners.length > 0);
  const kings = $derived(bullKings(board));
  const doubled = $derived(board.ending !== null);
  const several = $derived(board.rules.deals !== 1);
  const latest = $derived(several && !doubled);
  /** Until the match is filed, the room's figures are those of the match before. */
  const performances = $derived(board.record ? room.performances : null);

  function accuracyOf(seat: number): string {
    if (!performances && board.players[seat]?.member.role === "person") return "…";
    return shownAccuracy(performances?.find((each) => each.seat === seat)?.accuracy);
  }
</script>

{#if over}
  <div class="honours">
    <div class="winner">
      <div class="portraits">
        {#each board.players.filter((_, seat) => board.winners.includes(seat)).slice(0, 3) as { member } (member.id)}
          <span><Badge {member} /></span>
        {/each}
      </div>
      <p><strong>{winnersOf(board)}</strong><small>{t.results.fewestWins}</small></p>
    </div>
    {#if kings.length}
      <div class="king">
        <div class="portraits"><span><Bull bullheads={7} /></span></div>
        <p>
          <strong>{t.results.king(kings.map((seat) => nameAt(board, seat)))}</strong><small>{t.results.kingNote}</small>
        </p>
      </div>
    {/if}
  </div>
{/if}
<table class="figures" aria-label={t.table.scores}>
  <thead>
    <tr>
      <th>{t.results.player}</th>
      {#if over}<th>{t.accuracy.title}</th>{/if}
      {#if doubled}<th><Pip /> {t.results.taken}</th><th><Pip /> {t.results.inHand}</th>{/if}
      {#if latest}<th class="latest">{t.table.deal(board.deal + 1, null)}</th>{/if}
      <th>{several || doubled ? t.results.total : t.results.bullheads}</th>
    </tr>
  </thead>
  <tbody>
    {#each ranked(board) as { player, seat, rank } (seat)}
      <tr class={{ won: board.winners.includes(seat) }}>
        <th scope="row">
          <span class="rank">
            {#if board.winners.includes(seat)}<Icon name="star" /><span class="visually-hidden">
                {rank}
              </span>{:else}{rank}{/if}
          </span><PlayerName member={player.member} />
        </th>
        {#if over}<td class="accuracy">{accuracyOf(seat)}</td>{/if}
        {#if doubled}
          <td>{player.pile_bullheads}</td>
          <td>{player.hand_bullheads ?? 0} × {traitsIn(board.rules).hand_penalty}</td>
        {/if}
        {#if latest}<td>{player.scores.at(-1)}</td>{/if}
        <td class="total">{player.total}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if over}
  <div>
    <p class="note skill">
      {#if performances}
        <b><SkillAndLuck people={performances.map((each) => ({ ...each, name: nameAt(board, each.seat) }))} /></b>
        {t.accuracy.scale}
      {:else}
        {t.accuracy.pending}
      {/if}
    </p>
  </div>
{/if}
{#if board.ending}
  <p class="ending">
    {t.results.ended[board.ending.reason](nameAt(board, board.ending.seat), board.rules.pile_limit ?? 0)}
    {t.stakes.doubled}
  </p>
{/if}
{#if !over && board.rules.target}<p class="note">{t.results.goesOn(board.rules.target)}</p>{/if}

<style>
  .honours {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.4rem;
  }
  .honours p {
    min-width: 0;
  }
  .honours > div {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.4rem 0.7rem;
    border-radius: 0.7rem;
    line-height: 1.2;
    overflow-wrap: break-word;
  }
  .winner {
    color: var(--ink);
    background: repeating-conic-gradient(at 2.3rem 50%, #f2b134 0 12deg, #f7c95e 12deg 24deg);
    animation: arrive 0.5s ease-out;
  }
  strong {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .winner strong {
    font-size: 1.25em;
    font-weight: 900;
  }
  .winner span {
    border-radius: 50%;
    box-shadow: 0 0 0 0.15rem var(--ink);
  }
  .king {
    background: #4d2d75;
  }
  .portraits {
    display: flex;
    flex: none;
  }
  .portraits span {
    width: 3.2rem;
    height: 3.2rem;
  }
  .portraits span + span {
    margin-left: -2.4rem;
  }
  small {
    display: block;
    font-size: max(var(--least-text), 0.85em);
  }
  .rank {
    display: inline-block;
    width: 1.75em;
    vertical-align: middle;
  }
  tbody :global(.who) {
    max-width: calc(100% - 1.75em);
  }
  /* The figures come later, and mustn't move the buttons below. */
  .skill {
    min-height: calc(var(--skill-lines, 4) * 1.4em);
    font-size: max(var(--least-text), 0.875rem);
  }
  .skill b {
    color: var(--cream);
  }
  .latest {
    white-space: nowrap;
  }
  .won {
    color: var(--amber);
  }
  .total {
    font-size: 1.15em;
    font-weight: 800;
  }
  @media (max-height: 450px) {
    .portraits span {
      width: 1.8rem;
      height: 1.8rem;
    }
    .portraits span + span {
      margin-left: -1.3rem;
    }
    .winner strong {
      font-size: 1em;
    }
    small {
      display: none;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }
</style>
