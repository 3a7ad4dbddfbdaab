import { expect, test } from "vitest";
import { minutesFor, PRESETS, variantsFor, whyNot } from "../src/lobby/variants";

test("the variants are grouped by the part of the rules that they replace", () => {
  expect(variantsFor("placing")).toEqual(["expert"]);
  expect(variantsFor("turns")).toContain("speed");
});

test("a variant says why a table is too large for it", () => {
  expect(whyNot("speed", 8)).toBe("Speed is for at most 7 players, and this room has 8.");
  expect([whyNot("speed", 7), whyNot("base", 10)]).toEqual(["", ""]);
});

test.each([
  [{}, 3],
  [PRESETS.classic, 15],
  [{ dealing: "logic" }, 5],
  [{ dealing: "tournament" }, 14],
  [{ dealing: "logic", turns: "speed" }, 7],
  [{ placing: "expert", turns: "open" }, 7],
  [{ turns: "hand" }, 7],
] as const)("four players take about as long for %j as %i minutes", (game, minutes) => {
  expect(minutesFor({ ...PRESETS.quick, ...game }, 4)).toBe(minutes);
});
