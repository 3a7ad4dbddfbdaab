<!-- What the host may change at any time, and everyone else can read. -->
<script lang="ts">
  import type { Settings } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Select from "../ui/Select.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { duration, t } from "../i18n/i18n.svelte";
  import { allRules } from "./houseRules";

  let { session, settings, daily = false }: { session: RoomSession; settings: Settings; daily?: boolean } = $props();

  const SPEEDS: Settings["speed"][] = ["relaxed", "normal", "fast"];
  const TIMERS = [null, 5, 10, 15, 20, 30, 45, 60, 120, 300];
  const AIDS = ["tracker", "preview"] as const;
  const A_DAY = 24;
  const HOURS = [1, 6, 12, A_DAY, 2 * A_DAY, 3 * A_DAY, 7 * A_DAY];
</script>

{#if session.hosts}
  <Select
    label={t.house.speed}
    options={SPEEDS}
    value={settings.speed}
    word={(speed) => t.house.speeds[speed]}
    set={(speed) => session.configure({ speed })}
  />
  {#if !daily}
    <Select
      label={t.house.timer}
      options={TIMERS}
      value={settings.timer}
      word={(timer) => (timer ? t.seconds(timer) : t.off)}
      set={(timer) => session.configure({ timer })}
    />
    <Toggle
      label={t.house.noHurry}
      on={settings.no_hurry_hours !== null}
      set={(on) => session.configure({ no_hurry_hours: on ? A_DAY : null })}
    />
  {/if}
  {#if settings.no_hurry_hours}
    <Select
      label={t.house.standInAfter}
      options={HOURS}
      value={settings.no_hurry_hours}
      word={(hours) => duration(hours * 3600)}
      set={(no_hurry_hours) => session.configure({ no_hurry_hours })}
    />
  {/if}
  {#each daily ? AIDS : [...AIDS, ...(["coach", "locked"] as const)] as setting (setting)}
    <Toggle label={t.house[setting]} on={settings[setting]} set={(on) => session.configure({ [setting]: on })} />
  {/each}
{:else}
  <ul>
    {#each allRules(settings) as rule (rule)}<li>{rule}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
