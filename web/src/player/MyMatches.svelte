<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import { dateAndTime, t } from "../i18n/i18n.svelte";
  import { titleOf } from "../lobby/variants";
  import type { MyMatch } from "../protocol/generated";
  import { shownAccuracy } from "../study/format";
  import { Attempt } from "./attempt.svelte";
  import GameLink from "./GameLink.svelte";
  import { games } from "./games.svelte";
  import Problem from "./Problem.svelte";

  let { go }: { go: (route: Route) => void } = $props();

  const older = new Attempt();

  function outcome({ totals, seat, to_the_end }: MyMatch): string {
    const own = totals[seat] ?? 0;
    if (!to_the_end) return t.games.left;
    return t.games.place(1 + totals.filter((total) => total < own).length, totals.length, own);
  }
</script>

<section class="panel stack">
  <h2>{t.games.finished}</h2>
  <ul class="stack">
    {#each games.matches as match (match.id)}
      <GameLink
        route={{ ...HOME, match: match.id, seat: match.seat }}
        {go}
        title={outcome(match)}
        note={[
          t.games.with(match.players.filter((_, seat) => seat !== match.seat)),
          titleOf(match.rules),
          ...(match.accuracy === null ? [] : [t.accuracy.is(shownAccuracy(match.accuracy))]),
          dateAndTime(match.finished_at),
        ].join(" · ")}
      />
    {/each}
  </ul>
  <Problem attempt={older} />
  {#if games.more}
    <button class="button" onclick={() => older.run(() => games.loadOlder())}>{t.games.older}</button>
  {/if}
</section>
