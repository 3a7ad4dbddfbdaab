<!-- What the host may change at any time. -->
<script lang="ts">
  import type { Settings } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Select from "../ui/Select.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { session, settings }: { session: RoomSession; settings: Settings } = $props();

  const SPEEDS: Settings["speed"][] = ["relaxed", "normal", "fast"];
  const TIMERS = [null, 5, 10, 15, 20, 30, 45, 60, 120, 300];
</script>

<Select
  label={t.house.speed}
  options={SPEEDS}
  value={settings.speed}
  word={(speed) => t.house.speeds[speed]}
  set={(speed) => session.configure({ speed })}
/>
<Select
  label={t.house.timer}
  options={TIMERS}
  value={settings.timer}
  word={(timer) => (timer ? t.seconds(timer) : t.off)}
  set={(timer) => session.configure({ timer })}
/>
{#each ["tracker", "preview", "coach", "locked"] as const as setting (setting)}
  <Toggle label={t.house[setting]} on={settings[setting]} set={(on) => session.configure({ [setting]: on })} />
{/each}
