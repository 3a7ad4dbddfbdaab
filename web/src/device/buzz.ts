import { vibration } from "../app/preferences.svelte";

/** iPhones can't. */
export const canBuzz = "vibrate" in navigator;

export function buzz(pattern: number[]): void {
  // Before the first touch a browser refuses, and complains.
  if (canBuzz && vibration.on && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
