/**
 * The browser's history. Each screen has an entry, and open dialogs share one more, so that Back closes them. When they
 * are closed some other way, that entry stays as a spare, because `history.back()` would race with the next screen's.
 */
import { addressOf, currentRoute, type Route } from "./route";

interface Entry {
  /** How many of this page's entries come before it. */
  depth: number;
  forDialogs?: boolean;
  file?: ArrayBuffer;
}

const stored = (): Entry => history.state ?? { depth: 0 };
const openDialogs = new Set<() => void>();
let current = stored();

function write(how: "pushState" | "replaceState", entry: Omit<Entry, "depth">, address = location.href): void {
  current = { ...entry, depth: current.depth + Number(how === "pushState") };
  history[how](current, "", address);
}

const fileOf = ({ match }: Route) => (typeof match === "object" ? { file: match } : {});

export function pushRoute(route: Route): void {
  write(current.forDialogs ? "replaceState" : "pushState", fileOf(route), addressOf(route));
}

export function replaceRoute(route: Route): void {
  write("replaceState", fileOf(route), addressOf(route));
}

/** Returns false, and stays, if the screen before this one isn't this page's. */
export function goBack(): boolean {
  const possible = current.depth > Number(current.forDialogs ?? false);
  if (possible) history.back();
  return possible;
}

/** Lets Back close a dialog, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  if (!current.forDialogs) write("pushState", { file: current.file, forDialogs: true });
  openDialogs.add(close);
  return () => openDialogs.delete(close);
}

/** Acts on Back or Forward. Gives the screen to show, or null if it stays the same. */
export function handleMove(): Route | null {
  const left = current;
  current = stored();
  const forwardToDialogs = current.forDialogs && current.depth === left.depth + 1;
  const backFromDialogs = left.forDialogs && current.depth === left.depth - 1;
  if (!backFromDialogs) return forwardToDialogs ? null : currentRoute();
  // With no dialog to close, the entry was a spare, and the user meant to leave the screen.
  if (!openDialogs.size) history.back();
  for (const close of [...openDialogs]) close();
  return null;
}
