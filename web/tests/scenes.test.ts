import { expect, test, vi } from "vitest";
import { Playback } from "../src/animation/playback.svelte";
import { framesOf, type Scene, sceneOf } from "../src/animation/scene";
import { boardBefore, turnsIn } from "../src/animation/turns";
import type { Update, Waiting } from "../src/protocol/generated";
import type { Beat } from "../src/protocol/types";
import { board, HAND, prompt, ROWS, TAKE, wholeView, you } from "./samples";

const ROWS_AFTER = [[10, 13], ...ROWS.slice(1, 3), [70]];
const TURN: Beat[] = [
  { type: "turn", ms: 0, turn: 0, leader: null },
  {
    type: "reveal",
    ms: 1000,
    plays: [
      { seat: 1, card: 13 },
      { seat: 0, card: 70 },
    ],
  },
  { type: "place", ms: 1000, seat: 1, card: 13, row: 0, rows: [[10, 13], ...ROWS.slice(1)] },
  TAKE,
  { type: "place", ms: 1000, seat: 0, card: 70, row: 3, rows: ROWS_AFTER },
];
const AFTER = board({
  rows: ROWS_AFTER,
  players: board().players.map((player, seat) => (seat ? player : { ...player, total: 7, pile_size: 5 })),
});

const after = (...beats: Beat[]): Scene =>
  beats.flatMap(framesOf).reduce((scene, { change }) => change(scene), sceneOf(board(), 0, HAND));

function playing(changes: Partial<Update> = {}): Playback {
  const playback = new Playback(() => false);
  playback.receive(wholeView());
  playback.receive({ type: "update", beats: TURN, board: AFTER, you: you({ prompt: prompt({ id: 2 }) }), ...changes });
  return playback;
}

test("a turn's beats lead to the board that the server sends", () => {
  const { board, hand } = after(...TURN);
  expect([board.rows, board.face_up, hand]).toEqual([ROWS_AFTER, [], [3, 12, 44]]);
  expect(board.players.map(({ total }) => total)).toEqual([7, 0, 0]);
});

test("a taken row that may be kept counts only as far as it is piled", () => {
  const taken = { ...TAKE, piled: false };
  expect(after(taken).board.players[0]?.total).toBe(0);
  const { board, hand } = after(taken, { type: "keep", ms: 0, seat: 0, kept: [60, 64], piled: [61, 62, 63] });
  expect([board.players[0]?.total, board.taken, hand]).toEqual([3, [], [3, 12, 44, 60, 64, 70]]);
});

test("a drafted card goes from the pool into its player's hand, in order", () => {
  const [frame] = framesOf({ type: "draft", ms: 0, seat: 0, card: 5 });
  const scene = frame?.change(sceneOf(board({ pool: [1, 5] }), 0, HAND));
  expect([scene?.board.pool, scene?.hand]).toEqual([[1], [3, 5, 12, 44, 70]]);
});

test("no score and no prompt gets ahead of its card", () => {
  const playback = playing();
  const shown = () => [playback.scene?.board.players[0]?.total, playback.you?.prompt?.id, playback.busy];
  vi.advanceTimersByTime(2800);
  expect(shown()).toEqual([0, 1, true]);
  vi.advanceTimersByTime(100);
  expect(shown()).toEqual([7, 1, true]);
  vi.advanceTimersByTime(1100);
  expect(shown()).toEqual([7, 2, false]);
});

test.each([
  [3500, 4000],
  [3000, 3000],
])("4 s of beats before a prompt that opens in %i ms end after %i ms, and no sooner", (opens_in, ms) => {
  const playback = playing({ waiting: { opens_in } as Waiting });
  vi.advanceTimersByTime(ms - 1);
  expect(playback.busy).toBe(true);
  vi.advanceTimersByTime(1);
  expect(playback.busy).toBe(false);
});

test("a whole view replaces whatever is being shown", () => {
  const playback = playing();
  playback.receive(wholeView({ board: board({ turn: 5 }) }));
  vi.runAllTimers();
  expect([playback.scene?.board.turn, playback.scene?.board.rows]).toEqual([5, ROWS]);
});

test("the last turn is shown again from the rows and scores before it", () => {
  const [turn, ...others] = turnsIn([{ type: "rows", ms: 0, rows: ROWS }, ...TURN, { ...TURN[0] } as Beat]);
  const before = turn && boardBefore(AFTER, turn);
  expect([others, before?.rows, before?.players[0]?.total]).toEqual([[], ROWS, 0]);
});
