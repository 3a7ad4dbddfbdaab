/** Fitting a name into too little space, so that it can still be told from the others at the table. */
import { createContext } from "svelte";

export const [getNames, setNames] = createContext<() => string[]>();

const SMALLEST_SCALE = 0.75;
const TELLING_LETTERS = 3;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** Ever shorter forms that keep the letters in which the name differs from those that begin like it. */
export function abbreviations(name: string, names: string[]): string[] {
  const letters = lettersOf(name);
  const sharedWith = (other: string[]) => [...letters, ""].findIndex((letter, at) => letter !== other[at]);
  const shared = Math.max(0, ...names.filter((other) => other !== name).map((other) => sharedWith(lettersOf(other))));
  if (shared < 2) return [];
  const from = Math.min(shared, letters.length - TELLING_LETTERS);
  const telling =
    letters.slice(from, from + TELLING_LETTERS).join("") + (from + TELLING_LETTERS < letters.length ? "…" : "");
  const beginnings = letters.map((_, cut) => letters.slice(0, letters.length - cut));
  return [
    ...beginnings
      .slice(1)
      .filter(({ length }) => length > shared)
      .map((kept) => `${kept.join("")}…`),
    ...beginnings.filter(({ length }) => length < from).map((kept) => `${kept.join("")}…${telling}`),
  ];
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
