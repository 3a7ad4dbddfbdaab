import { onTestFinished, vi } from "vitest";
import type { Board, Prompt, Room, TakeBeat, Update, You } from "../src/protocol/generated";
import { RoomSession } from "../src/room/session.svelte";
import { OPENING } from "../src/tv/explainer";
import { FakeSocket } from "./fakeSocket";

export const HAND = [3, 12, 44, 70];
export const ROWS = [[10], [20, 21], [40, 41, 42, 43], [60, 61, 62, 63, 64]];

export const board = (changes: Partial<Board> = {}): Board => ({ ...OPENING, rows: ROWS, ...changes });

export const prompt = (changes: Partial<Prompt> = {}): Prompt => ({
  ...{ id: 1, kind: "play", choices: HAND, least: 1, most: 1, card: null, previews: [] },
  ...changes,
});

export const you = (changes: Partial<You> = {}): You => ({
  ...{ member: 0, request: null, hosts: false, may_skip: false, coached: false },
  ...{ lost_seat: null, last_match: null, free_at_once: [], held_a_hand: true },
  ...{ seat: 0, hand: HAND, chosen: null, prompt: prompt(), queue: [] },
  ...changes,
});

/** Seat 0's 70 takes the full row, which has 7 bullheads. */
export const TAKE: TakeBeat = {
  ...{ type: "take", ms: 1000, seat: 0, card: 70, row: 3, cards: [60, 61, 62, 63, 64] },
  ...{ piled: true, sixth: true, stampede: false, trap: null },
};

/** What a device is told when it connects. */
export const wholeView = (changes: Partial<Update> = {}): Update => ({
  type: "update",
  room: { code: "BCDF", members: OPENING.players.map(({ member }) => member), claim: null } as Room,
  you: you(),
  board: board(),
  log: [],
  ...changes,
});

/** A session whose socket has yet to open. */
export function entering() {
  const listener = { opened: vi.fn(), rejected: vi.fn(), left: vi.fn() };
  const session = new RoomSession({ tv: false, code: "BCDF" }, null, listener);
  onTestFinished(() => session.end());
  return { session, listener };
}

export function seated(changes: Partial<Update> = {}) {
  const entered = entering();
  FakeSocket.latest.accept().deliver(wholeView(changes));
  return entered;
}
