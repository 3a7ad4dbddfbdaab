import { createContext } from "svelte";
import type { Route } from "./route";

/** Opens a screen, for the links that are too deep in a screen to be handed that. */
export const [getNavigation, setNavigation] = createContext<(route: Route) => void>();
