import { duration, t } from "../i18n/i18n.svelte";
import type { Settings } from "../protocol/generated";

function waitingRule({ timer, no_hurry_hours }: Settings): string {
  if (no_hurry_hours) return t.house.says.noHurry(duration(no_hurry_hours * 3600));
  return timer ? t.house.says.timer(timer) : t.house.says.noTimer;
}

/** Each house rule in a few words, and whether it is as in a new room. */
function described(settings: Settings): [string, boolean][] {
  const { speed, tracker, preview, coach, locked } = settings;
  return [
    [waitingRule(settings), false],
    [t.house.says.speed(t.house.speeds[speed]), speed === "normal"],
    [tracker ? t.house.says.tracker : t.house.says.noTracker, tracker],
    [preview ? t.house.says.preview : t.house.says.noPreview, preview],
    [coach ? t.house.coach : t.house.says.noCoach, !coach],
    [locked ? t.house.says.locked : t.house.says.unlocked, !locked],
  ];
}

export const allRules = (settings: Settings): string[] => described(settings).map(([words]) => words);

/** How long the table waits, and whatever else the host has changed. */
export const unusualRules = (settings: Settings): string[] =>
  described(settings).flatMap(([words, usual]) => (usual ? [] : [words]));
