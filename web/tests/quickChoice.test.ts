import { expect, test, vi } from "vitest";

async function choiceAfter(stored: string) {
  localStorage.setItem("take6.quick", stored);
  vi.resetModules();
  return (await import("../src/home/quickChoice.svelte")).quickChoice;
}

test.each(["{", "null", "7", '{"level": "genius", "players": "many", "game": "chess"}', '{"players": 1}'])(
  "the stored choice %s gives the usual match",
  async (stored) => {
    expect((await choiceAfter(stored)).current).toEqual({ level: null, players: 4, game: "recommended" });
  },
);

test("a variant replaces its own part of the rules, and limits the players", async () => {
  const choice = await choiceAfter('{"players": 10}');
  choice.change({ game: "hand", level: "hard" });
  expect(choice.match).toEqual({ level: "hard", players: 7, dealing: "recommended", placing: "base", turns: "hand" });
});

test("only a level above the chosen one is suggested", async () => {
  const choice = await choiceAfter("{}");
  expect([null, "medium", "hard"].map((level) => choice.stepUp(level))).toEqual([undefined, undefined, "hard"]);
  choice.change({ level: "easy" });
  expect(choice.stepUp("medium")).toBe("medium");
});
