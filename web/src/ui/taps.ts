/**
 * A finger that is already on its way lands on whatever is there by then. So wherever controls have just appeared or
 * gone, taps are ignored for a moment: style.css turns them off under `data-paused`. The keyboard is never held up.
 */
const PAUSE_MS = 400;
const CONTROLS = "button, a, summary, select";
/** These cover the page, or push all of it aside. */
const WHOLE_PAGE = "main, dialog, .notice";
/** Within these, a change moves its neighbours. */
const GROUPS = ".panel, dialog > *";

const timers = new WeakMap<Element, number>();

export function guardTaps(): void {
  new MutationObserver((changes) => changes.forEach(pauseAround)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

function pauseAround({ target, addedNodes, removedNodes }: MutationRecord): void {
  const changed = [...addedNodes, ...removedNodes].filter((node) => node instanceof Element);
  const has = (selector: string) =>
    changed.some((element) => element.matches(selector) || element.querySelector(selector));
  if (has(WHOLE_PAGE)) pause(document.body);
  else if (has(CONTROLS) && target instanceof Element) pause(target.closest(GROUPS) ?? target);
}

function pause(element: Element): void {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-paused", true);
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-paused"), PAUSE_MS),
  );
}
