/** What a selection would do to the rows, put together from the prompt's previews. */
import { t } from "../i18n/i18n.svelte";
import { ascending } from "../protocol/cards";
import type { Prompt, Step } from "../protocol/generated";

const previewOf = (prompt: Prompt, pick: number) => prompt.previews.find((preview) => preview.pick === pick);

/** In bullheads, with the cheapest row wherever there is a choice. */
export const costOf = (steps: Step[]): number =>
  steps.reduce((sum, { spots }) => sum + Math.min(...spots.map(({ takes }) => takes)), 0);

/** The ways in which the picks can be placed, the cheapest first: two cards can go in either order. */
function ordersOf(prompt: Prompt, picks: number[]): Step[][] {
  const [lower, higher] = ascending(picks).flatMap((pick) => previewOf(prompt, pick) ?? []);
  if (!lower || !higher) return [lower?.steps ?? []];
  const inOrder = (first: typeof lower, second: typeof lower) => {
    const changed = first.then.filter(({ card }) => card === second.pick);
    return [...first.steps, ...(changed.length ? changed : second.steps)];
  };
  return [inOrder(lower, higher), inOrder(higher, lower)].sort((left, right) => costOf(left) - costOf(right));
}

export const stepsOf = (prompt: Prompt | null, picks: number[]): Step[] => (prompt && ordersOf(prompt, picks)[0]) ?? [];

export function describe({ card, spots, fits }: Step): string {
  const [spot] = spots;
  if (!spot) return "";
  const cheapest = spots.reduce((best, other) => (other.takes < best.takes ? other : best));
  if (!fits && spots.length > 1) return t.preview.nowhere(card, cheapest.row + 1, cheapest.takes);
  if (spots.length > 1) return t.preview.either(card, ...(spots.map(({ row }) => row + 1) as [number, number]));
  return spot.takes ? t.preview.takes(card, spot.row + 1, spot.takes) : t.preview.lands(card, spot.row + 1);
}

export function describePicks(prompt: Prompt, picks: number[]): string {
  const [best = [], other] = ordersOf(prompt, picks);
  const [first, second] = best.map(describe);
  const words = first && second ? t.preview.pair(first, second) : (first ?? "");
  const dearer = other?.[0] && costOf(other) > costOf(best) && t.preview.otherOrder(other[0].card, costOf(other));
  return dearer ? `${words} ${dearer}` : words;
}
