/** Lets the arrow keys, Home and End move among an element's buttons. */
export function arrowKeys(group: HTMLElement): () => void {
  function move(event: KeyboardEvent): void {
    const buttons = Array.from(group.querySelectorAll("button"));
    const at = buttons.findIndex((button) => button === event.target);
    const [back, on] = [at - 1, (at + 1) % buttons.length];
    const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  }
  group.addEventListener("keydown", move);
  return () => group.removeEventListener("keydown", move);
}
