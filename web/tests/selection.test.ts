import { expect, test } from "vitest";
import type { Update } from "../src/protocol/generated";
import { MoveSelection, toggled } from "../src/table/selection.svelte";
import { FakeSocket } from "./fakeSocket";
import { board, prompt, seated, TAKE, you } from "./samples";

const selecting = (changes: Partial<Update> = {}) => new MoveSelection(seated(changes).session);
const commands = () => FakeSocket.latest.sent.slice(1).filter(({ type }) => type !== "ping");
const update = (changes: Partial<Update>) => FakeSocket.latest.deliver({ type: "update", ...changes });

test("a tap selects, a second tap unselects, and past the limit the oldest pick gives way", () => {
  expect(toggled([], 3, 1)).toEqual([3]);
  expect(toggled([3, 12], 3, 2)).toEqual([12]);
  expect(toggled([3, 12], 44, 2)).toEqual([12, 44]);
  expect(toggled([], 3, 0)).toEqual([]);
});

test("nothing is sent before it is confirmed, and then nothing can be changed", () => {
  const selection = selecting();
  expect(selection.action).toEqual({ label: "Select a card" });
  selection.pickCard(3);
  selection.pickCard(12);
  expect([selection.action?.label, commands()]).toEqual(["Play 12", []]);
  selection.action?.act?.();
  selection.pickCard(44);
  expect(commands()).toEqual([{ type: "answer", prompt: 1, picks: [12] }]);
  expect([selection.laid, selection.cards, selection.action]).toEqual([[12], [], null]);
});

test("a refused answer can be given again", () => {
  const selection = selecting();
  selection.pickCard(12);
  selection.action?.act?.();
  FakeSocket.latest.deliver({ type: "refusal", reason: "not_stored", params: {} });
  expect([selection.prompt?.id, selection.laid]).toEqual([1, []]);
});

test("a chosen card can be taken back", () => {
  const selection = selecting({ you: you({ prompt: null, chosen: { prompt: 1, cards: [12] } }) });
  expect(selection.action?.label).toBe("Take back 12");
  selection.action?.act?.();
  expect(commands()).toEqual([{ type: "take_back", prompt: 1 }]);
});

test("a move of two cards needs both", () => {
  const rules = { ...board().rules, cards_a_turn: 2 };
  const selection = selecting({ board: board({ rules }), you: you({ prompt: prompt({ least: 2, most: 2 }) }) });
  selection.pickCard(44);
  expect(selection.action).toEqual({ label: "Select two cards" });
  selection.pickCard(3);
  expect(selection.action?.label).toBe("Play 3 and 44");
});

test("a card that is selected ahead outlasts a prompt, but not the deal or its own leaving the hand", () => {
  const selection = selecting({ you: you({ prompt: null }) });
  selection.pickCard(44);
  update({ you: you({ prompt: prompt({ id: 2 }) }) });
  expect(selection.action?.label).toBe("Play 44");
  update({ you: you({ hand: [3, 12] }) });
  expect(selection.cards).toEqual([]);
  selection.pickCard(12);
  update({ board: board({ deal: 1 }) });
  expect(selection.cards).toEqual([]);
});

test("a selected row belongs to its prompt alone", () => {
  const row = (id: number) => you({ prompt: prompt({ id, kind: "row", choices: [0, 1, 2, 3], card: 3 }) });
  const selection = selecting({ you: row(1) });
  selection.pickOption(2);
  expect(selection.options).toEqual([2]);
  update({ you: row(2) });
  expect(selection.action).toEqual({ label: "Select a row" });
});

test("no question is open while cards are moving", () => {
  const selection = selecting();
  update({ beats: [TAKE], you: you({ prompt: prompt({ id: 2 }) }) });
  expect(selection.prompt).toBeNull();
});

test("in a draft, a card is queued while it is another player's turn", () => {
  const selection = selecting({ board: board({ pool: [1, 2, 5] }), you: you({ prompt: null, queue: [5] }) });
  selection.pickCard(2);
  selection.action?.act?.();
  selection.pickCard(5);
  selection.action?.act?.();
  expect(commands()).toEqual([
    { type: "queue", cards: [5, 2] },
    { type: "queue", cards: [] },
  ]);
});
