import { createContext } from "svelte";
import type { Route } from "./route";

/** Opens a screen, for the links that are too deep in a screen to be handed that. */
export const [getNavigation, setNavigation] = createContext<(route: Route) => void>();

/** For a click on a link, unless it asks for a new tab or window. */
export function follow(event: MouseEvent, open: () => void): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open();
}
