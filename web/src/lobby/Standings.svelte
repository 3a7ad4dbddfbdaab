<!-- How the evening stands. -->
<script lang="ts">
  import Pip from "../art/Pip.svelte";
  import type { Standing } from "../protocol/generated";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { standings }: { standings: Standing[] } = $props();
</script>

<table class="figures">
  <caption>{t.standings.title}</caption>
  <thead>
    <tr>
      <th>{t.results.player}</th><th>{t.standings.wins}</th><th class="played">{t.standings.matches}</th>
      <th><Pip /><span class="visually-hidden">{t.results.bullheads}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { member, wins, matches, bullheads } (member.id)}
      <tr>
        <th scope="row"><PlayerName {member} /></th><td><strong>{wins}</strong></td><td class="played">
          {matches}
        </td><td>
          {bullheads}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
