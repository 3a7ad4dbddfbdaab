<!-- The next match, in a few sentences. -->
<script lang="ts">
  import type { Room } from "../protocol/generated";
  import { t } from "../i18n/i18n.svelte";
  import { minutesFor, titleOf, variantsOf } from "./variants";

  let { room }: { room: Room } = $props();
</script>

<div>
  <p class="title">{titleOf(room.rules)}</p>
  {#each variantsOf(room.rules) as variant (variant)}<p>{t.variants[variant].text}</p>{/each}
  <p class="note">
    {t.lobby.deck(room.rules.lowest, room.rules.highest)}
    {room.settings.no_hurry_hours ? "" : t.lobby.minutes(minutesFor(room.settings, room.lineup.length))}
  </p>
</div>

<style>
  div {
    padding-left: 0.7rem;
    border-left: 0.25rem solid var(--amber);
  }
  .title {
    font-size: 1.1rem;
    font-weight: 800;
  }
</style>
