/** Fitting a name into too little space, so that it can still be told from the others at the table. */
import { createContext } from "svelte";

export const [getNames, setNames] = createContext<() => string[]>();

const SMALLEST_SCALE = 0.75;
const TELLING_LETTERS = 3;

/** As a reader sees them: a flag, or an emoji of several parts, is one. */
const lettersOf = (name: string): string[] => name.match(/\p{RI}{2}|\P{M}(\p{M}|\p{EMod}|\u200d.)*/gu) ?? [];

/** Ever shorter forms that keep each letter at which the name first differs from one that begins like it. */
export function abbreviations(name: string, names: string[]): string[] {
  const letters = lettersOf(name);
  const differences = names
    .filter((other) => other !== name)
    .map(lettersOf)
    .map((other) => [...letters, ""].findIndex((letter, at) => letter !== other[at]))
    .filter((at) => at >= 2);
  if (!differences.length) return [];

  function form(beginning: number, width: number): string {
    const starts = differences.map((at) => Math.min(at, letters.length - width));
    const kept = (at: number) => at < beginning || starts.some((start) => at >= start && at < start + width);
    return letters.map((letter, at) => (kept(at) ? letter : kept(at - 1) ? "…" : "")).join("");
  }

  const forms = [
    ...letters.map((_, cut) => form(letters.length - cut, TELLING_LETTERS)),
    form(1, 1),
    form(1, 1).replaceAll("…", ""),
  ];
  return [...new Set(forms)].filter((short) => short !== name);
}

/** Makes an element's text smaller, and if that isn't enough, puts the first form that fits in `data-short`. */
export function fitText(element: HTMLElement, forms: string[]): () => void {
  let frame = 0;

  function fit(): void {
    element.style.fontSize = "";
    delete element.dataset.short;
    const scale = (element.clientWidth - 1) / element.scrollWidth;
    const fits = () => element.scrollWidth <= element.clientWidth;
    if (fits()) return;
    element.style.fontSize = `min(1em, max(var(--least-text), ${Math.max(SMALLEST_SCALE, scale)}em))`;
    for (const form of forms) if (!fits()) element.dataset.short = form;
  }

  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  for (const box of [element, element.closest("li, th") ?? document.body]) observer.observe(box);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
