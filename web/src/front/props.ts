import type { Route } from "../app/route";
import type { Refusal } from "../protocol/generated";
import type { Opening, Visit } from "../room/visit.svelte";

/** What a front page is given, on a TV or elsewhere. */
export interface FrontProps {
  visit: Visit | null;
  refusal: Refusal | null;
  open: (opening: Opening) => void;
  go: (route: Route) => void;
}
