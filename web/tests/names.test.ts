import { expect, test } from "vitest";
import { t } from "../src/i18n/i18n.svelte";
import { abbreviations } from "../src/ui/names";

test.each([
  [
    ["Alexandra", "Alexander"],
    ["A…dra", "A…der"],
  ],
  [
    ["Player One", "Player One B"],
    ["P…One", "P…e B"],
  ],
  [
    ["Team Red Anna", "Team Blue Anna"],
    ["T…Red…", "T…Blu…"],
  ],
])("the shortest forms of %j differ", (names, shortest) => {
  expect(names.map((name) => abbreviations(name, names).at(-1))).toEqual(shortest);
});

test("a name that begins like no other is simply cut", () => {
  expect(abbreviations("Bartholomew", ["Bartholomew", "Bo"])).toEqual([]);
});

test("a name that runs from right to left is isolated in every kind of message", () => {
  const said = [t.news.passed("שרה"), t.waiting.play(["שרה", "Bo"]), t.refusals.name_taken({ name: "שרה" })];
  for (const words of said) expect(words).toContain("\u2068שרה\u2069");
  expect(t.news.passed("Bo")).toBe("Bo stops at one card.");
});
