import { vibration } from "../app/preferences.svelte";

/** iPhones can't. */
export const canVibrate = "vibrate" in navigator;

export function vibrate(pattern: number[]): void {
  // Before the first touch a browser refuses, and complains.
  if (canVibrate && vibration.on && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
