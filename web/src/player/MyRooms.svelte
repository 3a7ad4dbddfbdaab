<script lang="ts">
  import type { Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import { titleOf } from "../lobby/variants";
  import type { MyRoom } from "../protocol/generated";
  import GameLink from "./GameLink.svelte";

  let { rooms, go }: { rooms: MyRoom[]; go: (route: Route) => void } = $props();

  const AT_FIRST = 3;

  let all = $state(false);

  const waiting = $derived(rooms.filter((room) => room.your_turn || room.asked).length);
  const shown = $derived(all ? rooms : rooms.slice(0, Math.min(Math.max(AT_FIRST, waiting), 2 * AT_FIRST)));
</script>

<section class="panel stack">
  <h2>{t.games.open}</h2>
  <ul class="stack">
    {#each shown as { code, rules, others, playing, your_turn, asked, seat_lost, stand_in, no_hurry } (code)}
      <GameLink
        route={{ tv: false, code }}
        {go}
        title={others.length ? t.games.with(others) : t.games.alone}
        note={[
          t.room(code),
          seat_lost ? t.games.seatLost : stand_in ? t.games.standIn : playing ? t.games.playing : t.games.notPlaying,
          titleOf(rules),
          ...(no_hurry ? [t.games.noHurry] : []),
        ].join(" · ")}
        mark={asked ? t.games.asked : your_turn ? t.table.yourTurn : ""}
      />
    {/each}
  </ul>
  {#if shown.length < rooms.length}
    <button class="button" onclick={() => (all = true)}>{t.games.all(rooms.length)}</button>
  {/if}
</section>
