import { createSubscriber } from "svelte/reactivity";

const follow = createSubscriber((update) => {
  const ticking = setInterval(update, 200);
  return () => clearInterval(ticking);
});

/** The milliseconds until a moment of `performance.now()`, which no wrong time of day can upset. Reactive. */
export function msUntil(moment: number): number {
  follow();
  return Math.max(0, moment - performance.now());
}
