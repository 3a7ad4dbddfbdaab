<!-- One player's name, bullheads and state. `Scores` lays its parts out. -->
<script lang="ts">
  import Badge from "../art/Badge.svelte";
  import Crown from "../art/Crown.svelte";
  import Pip from "../art/Pip.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import type { Scene } from "../animation/scene";
  import Icon from "../ui/Icon.svelte";
  import Name from "../ui/Name.svelte";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { Player } from "../protocol/generated";
  import { bullKings, doneIn } from "./seats";

  let { session, scene, player, seat }: { session: RoomSession; scene: Scene; player: Player; seat: number } = $props();

  const ICONS = { done: "tick", away: "bot", offline: "offline", thinking: "dots" } as const;

  const { playback } = $derived(session);
  const { rules, leader } = $derived(scene.board);
  const { member } = $derived(player);
  const awaited = $derived(!playback.busy && playback.waiting?.seats.includes(seat));
  const status = $derived.by(() => {
    if (player.away) return "away";
    if (doneIn(playback, scene).includes(seat)) return "done";
    if (session.isOffline(member)) return "offline";
    return awaited ? "thinking" : null;
  });
  /** Not during a draft, when every hand is short. */
  const limited = $derived(rules.hand_limit !== null && scene.board.rows.length > 0);
  const own = $derived(seat === session.you?.seat);
</script>

<div class={["score", status, { own, awaited, limited }]} data-score={seat}>
  <span class="badge">
    <Badge {member} />
    {#if bullKings(scene.board).includes(seat)}<span class="crown"><Crown /></span>{/if}
  </span>
  <span class="name">
    <Name name={member.name} />
    {#if own}<span class="visually-hidden">{t.people.you}</span>{/if}
    {#if seat === leader && rules.lead_marker}
      <span class="marker" role="img" aria-label={t.table.leads}>
        <Tiles cards={[1]} /><span class="leads">{t.table.leads}</span>
      </span>
    {/if}
  </span>
  {#key player.total}
    <strong class={["total", { hit: scene.news && "seat" in scene.news && scene.news.seat === seat }]}>
      <span aria-hidden="true">{player.total}<span class="pip"><Pip /></span></span>
      <span class="visually-hidden">{t.bullheads(player.total)}</span>
    </strong>
  {/key}
  {#if status}<span class="status" role="img" aria-label={t.table.status[status]}>
      <Icon name={ICONS[status]} />
    </span>{/if}
  {#if limited && rules.hand_limit && rules.pile_limit}
    <span class="limits" title={t.table.limits}>
      <span class={{ near: player.hand_size >= rules.hand_limit || player.hand_size <= 2 }}>
        {t.table.handCount}
        {player.hand_size}/{rules.hand_limit}
      </span>
      <span class={{ near: player.pile_size > rules.pile_limit - 5 }}>
        {t.table.pileCount}
        {player.pile_size}/{rules.pile_limit}
      </span>
    </span>
  {/if}
</div>

<style>
  .score {
    --stroke: 3.5;
    position: relative;
    display: grid;
    grid-template: "name name name" auto "badge total status" auto "limits limits limits" auto / auto 1fr auto;
    column-gap: 2px;
    align-items: center;
    padding: 0 2px 1px;
    border: 1px solid transparent;
    border-radius: 0.45rem;
    line-height: 1.15;
    background: var(--panel);
  }
  .own {
    border-color: var(--cream);
  }
  .awaited {
    background: #3a4060;
  }
  .badge {
    position: relative;
    grid-area: badge;
    width: 1.1em;
    height: 1.1em;
  }
  .crown {
    position: absolute;
    inset: -32% auto auto -22%;
    width: 85%;
    height: 62%;
    rotate: -25deg;
  }
  .name {
    display: flex;
    grid-area: name;
    gap: 0.2em;
    justify-content: center;
    min-width: 0;
    font-size: 0.72em;
    font-weight: 700;
    line-height: 1.25;
  }
  .marker {
    display: flex;
    flex: none;
    align-items: center;
    font-size: 0.85em;
  }
  .leads {
    display: none;
    margin-left: 0.25em;
    color: var(--amber);
  }
  .total {
    grid-area: total;
    font-weight: 800;
    text-align: center;
    white-space: nowrap;
  }
  .pip {
    display: none;
    margin-left: 0.1em;
    font-size: 0.7em;
    color: var(--muted);
  }
  .hit {
    animation: hit 0.7s ease-out;
  }
  .status {
    display: flex;
    grid-area: status;
    font-size: 0.62em;
    color: var(--amber);
  }
  .done .status {
    color: var(--safe);
  }
  .offline .status,
  .away .status {
    --stroke: 2.5;
    color: var(--alarm);
  }
  .limits {
    display: flex;
    flex-wrap: wrap;
    grid-area: limits;
    gap: 0 0.6em;
    justify-content: center;
    font-size: 0.66em;
    color: var(--muted);
    white-space: nowrap;
  }
  .near {
    font-weight: 800;
    color: var(--alarm);
  }
  @container score (min-width: 13rem) {
    .score {
      grid-template: "badge name status total" auto "badge limits limits total" auto / auto 1fr auto minmax(
          2.9em,
          auto
        );
      column-gap: 0.4em;
      padding: var(--padding, 0.3em) 0.5em;
    }
    .badge {
      width: var(--badge, 1.6em);
      height: var(--badge, 1.6em);
    }
    .name {
      justify-content: start;
      align-self: end;
      font-size: 1em;
    }
    .score:not(.limited) :is(.name, .status) {
      grid-row: 1 / -1;
      align-self: center;
    }
    .total {
      font-size: var(--total-size, 1.35em);
      text-align: end;
    }
    .pip {
      display: inline;
    }
    .status {
      font-size: 0.9em;
    }
    .limits {
      flex-wrap: nowrap;
      justify-content: start;
      font-size: max(var(--least-text), 0.7em);
    }
  }
  /* Wide enough for everything on one line. */
  @container score (min-width: 22rem) {
    .score {
      grid-template: "badge name limits status total" auto / auto 1fr auto auto minmax(2.9em, auto);
    }
    .score .name {
      align-self: center;
    }
    .leads {
      display: inline;
    }
  }
  @keyframes hit {
    from {
      color: var(--alarm);
      scale: 1.9;
    }
  }
</style>
