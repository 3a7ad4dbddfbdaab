import type { Route } from "../app/route";
import type { Refusal } from "../protocol/generated";
import type { NewRoom, RoomSession } from "../room/session.svelte";

/** What a home page is given, on a TV or elsewhere. */
export interface HomeProps {
  session: RoomSession | null;
  refusal: Refusal | null;
  open: (newRoom: NewRoom) => void;
  go: (route: Route) => void;
}
