import { flushSync } from "svelte";
import { prefersReducedMotion } from "svelte/motion";

const EASING = "cubic-bezier(.3, .1, .2, 1)";

type Places = Map<string, { element: HTMLElement; box: DOMRect }>;

/**
 * Makes a change, and moves each `data-card` element from where that card was to where it is now (the FLIP
 * technique). New cards come from the seat's `data-score` element, and removed ones go to it.
 */
export function animateCards(root: HTMLElement, ms: number, seat: number | undefined, change: () => void): void {
  if (prefersReducedMotion.current) return change();
  flushSync();
  const before = placesIn(root);
  flushSync(change);
  for (const { element } of before.values()) for (const flight of element.getAnimations()) flight.cancel();
  const after = placesIn(root);
  const score = root.querySelector(`[data-score="${seat}"]`)?.getBoundingClientRect();
  for (const [card, { element, box }] of after) {
    const from = before.get(card)?.box ?? (score && shrunkInto(box, score));
    const transform = from ? shift(box, from) : "scaleX(0)";
    if (from && Math.hypot(from.x - box.x, from.y - box.y) < 1) continue;
    const frames = { transform: [transform, "none"], zIndex: [5, 5] };
    element.animate(frames, { duration: ms, easing: EASING });
  }
  for (const [card, { element, box }] of before) {
    if (score && !after.has(card) && !element.isConnected) animateExit(element, box, score, ms);
  }
}

function placesIn(root: HTMLElement): Places {
  const cards = Array.from(root.querySelectorAll<HTMLElement>("[data-card]"));
  return new Map(
    cards.map((element) => [element.dataset.card ?? "", { element, box: element.getBoundingClientRect() }]),
  );
}

/** Svelte has removed the element, so it is put back on the page just for this animation. */
function animateExit(element: HTMLElement, box: DOMRect, score: DOMRect, ms: number): void {
  const { x, y, width, height } = box;
  element.className = "flying";
  element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  delete element.dataset.card;
  document.body.append(element);
  const frames = { transform: ["none", `${shift(box, shrunkInto(box, score))} rotate(-50deg)`], opacity: [1, 1, 0.4] };
  const flight = element.animate(frames, { duration: ms, easing: "ease-in" });
  flight.onfinish = flight.oncancel = () => element.remove();
}

function shrunkInto(box: DOMRect, target: DOMRect): DOMRect {
  const [width, height] = [box.width / 3, box.height / 3];
  return new DOMRect(target.x + (target.width - width) / 2, target.y + (target.height - height) / 2, width, height);
}

function shift(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width}, ${to.height / from.height})`;
}
