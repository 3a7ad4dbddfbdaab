<!-- How the evening stands. -->
<script lang="ts">
  import Pip from "../art/Pip.svelte";
  import type { Standing } from "../protocol/generated";
  import { shownAccuracy } from "../study/format";
  import SkillAndLuck from "../table/SkillAndLuck.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { standings }: { standings: Standing[] } = $props();

  const people = $derived(
    standings.flatMap(({ member, performance }) => (performance ? [{ ...performance, name: member.name }] : [])),
  );
</script>

<table class="figures">
  <caption>{t.standings.title}</caption>
  <thead>
    <tr>
      <th>{t.results.player}</th><th>{t.standings.wins}</th><th class="played">{t.standings.matches}</th>
      {#if people.length}<th>{t.accuracy.title}</th>{/if}
      <th><Pip /><span class="visually-hidden">{t.results.bullheads}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { member, wins, matches, bullheads, performance } (member.id)}
      <tr>
        <th scope="row"><PlayerName {member} /></th><td><strong>{wins}</strong></td><td class="played">
          {matches}
        </td>
        {#if people.length}<td>{shownAccuracy(performance?.accuracy)}</td>{/if}
        <td>
          {bullheads}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if people.length > 1}<p class="note">{t.standings.overall} <SkillAndLuck {people} /></p>{/if}
