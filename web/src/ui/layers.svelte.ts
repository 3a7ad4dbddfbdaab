import { untrack } from "svelte";

let dialogs = $state.raw<HTMLDialogElement[]>([]);

/** Shows a dialog for as long as it is in the page, and then gives the focus back. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  dialogs = [...untrack(() => dialogs), dialog];
  return () => {
    dialogs = dialogs.filter((other) => other !== dialog);
    if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
  };
}

/** Moves an element into the topmost dialog, since all that is outside one can be neither tapped nor heard. */
export function onTop(element: HTMLElement): () => void {
  const home = element.parentElement;
  dialogs.at(-1)?.append(element);
  return () => home?.append(element);
}
