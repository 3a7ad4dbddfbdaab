/**
 * A finger that is already on its way lands on whatever is there by then. So wherever controls have just appeared or
 * gone, taps are ignored for a moment: style.css turns them off under `data-paused`. The keyboard is never held up.
 */
const PAUSE_MS = 400;
/** A dialog that opens by itself may meet someone who is tapping away at Skip, so it also waits for that to stop. */
const UNASKED = "dialog.automatic";
const UNASKED_MS = 1000;
const SAME_SPOT_PX = 40;
const CONTROLS = "button, a, summary, select";
/** These cover the page, or push all of it aside. */
const WHOLE_PAGE = "main, dialog, .notice";
/** Within these, a change moves its neighbours. */
const GROUPS = ".panel, dialog > *";

const pauses = new WeakMap<Element, { timer: number; ms: number }>();
let lastTap = { x: 0, y: 0 };

export function guardTaps(): void {
  addEventListener("pointerdown", ({ x, y }) => {
    const again = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
    lastTap = { x, y };
    if (again && pauses.get(document.body)?.ms === UNASKED_MS) pause(document.body, UNASKED_MS);
  });
  new MutationObserver((changes) => changes.forEach(pauseAround)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

function pauseAround({ target, addedNodes, removedNodes }: MutationRecord): void {
  const changed = [...addedNodes, ...removedNodes].filter((node) => node instanceof Element);
  const has = (selector: string) =>
    changed.some((element) => element.matches(selector) || element.querySelector(selector));
  if (has(WHOLE_PAGE))
    pause(
      document.body,
      changed.some((element) => element.isConnected && element.matches(UNASKED)) ? UNASKED_MS : PAUSE_MS,
    );
  else if (has(CONTROLS) && target instanceof Element) pause(target.closest(GROUPS) ?? target, PAUSE_MS);
}

function pause(element: Element, least: number): void {
  const running = pauses.get(element);
  const ms = Math.max(least, running?.ms ?? 0);
  clearTimeout(running?.timer);
  element.toggleAttribute("data-paused", true);
  const timer = setTimeout(() => {
    pauses.delete(element);
    element.removeAttribute("data-paused");
  }, ms);
  pauses.set(element, { timer, ms });
}
