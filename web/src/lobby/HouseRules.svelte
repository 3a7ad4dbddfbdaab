<!-- What the host may change at any time. -->
<script lang="ts">
  import type { Settings } from "../protocol/generated";
  import type { Visit } from "../room/visit.svelte";
  import Select from "../ui/Select.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { t } from "../words/words.svelte";

  let { visit, settings }: { visit: Visit; settings: Settings } = $props();

  const SPEEDS: Settings["speed"][] = ["relaxed", "normal", "fast"];
  const TIMERS = [null, 5, 10, 15, 20, 30, 45, 60, 120, 300];
</script>

<Select
  label={t.house.speed}
  options={SPEEDS}
  value={settings.speed}
  word={(speed) => t.house.speeds[speed]}
  set={(speed) => visit.configure({ speed })}
/>
<Select
  label={t.house.timer}
  options={TIMERS}
  value={settings.timer}
  word={(timer) => (timer ? t.seconds(timer) : t.off)}
  set={(timer) => visit.configure({ timer })}
/>
{#each ["tracker", "preview", "coach", "locked"] as const as setting (setting)}
  <Toggle label={t.house[setting]} on={settings[setting]} set={(on) => visit.configure({ [setting]: on })} />
{/each}
