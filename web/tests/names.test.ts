import { expect, test } from "vitest";
import { t } from "../src/i18n/i18n.svelte";
import { abbreviations } from "../src/ui/names";

test.each([
  [["Alexandra", "Alexander"]],
  [["Player One", "Player One B"]],
  [["Alexandra Smith", "Alexandra Jones", "Alexander Smith", "Alexander Jones"]],
  [["Team Red Anna", "Team Red Bob", "Team Blue Anna", "Team Blue Bob"]],
])("no two of %j share a short form", (names) => {
  const forms = names.flatMap((name) => abbreviations(name, names));
  expect(new Set(forms).size).toBe(forms.length);
  for (const name of names) expect(abbreviations(name, names).at(-1)?.length).toBeLessThan(7);
});

test("a short form keeps a few letters that tell, and whole flags", () => {
  expect(abbreviations("Alexandra", ["Alexander"])).toContain("Ale…dra");
  expect(abbreviations("Anna Lee 🇩🇪", ["Anna Lee 🇩🇰"])).toContain("A…🇩🇪");
});

test("a name that begins like no other is simply cut", () => {
  expect(abbreviations("Bartholomew", ["Bartholomew", "Bo"])).toEqual([]);
});

test("a name that runs from right to left is isolated in every kind of message", () => {
  const said = [t.news.passed("שרה"), t.waiting.play(["שרה", "Bo"]), t.refusals.name_taken({ name: "שרה" })];
  for (const words of said) expect(words).toContain("\u2068שרה\u2069");
  expect(t.news.passed("Bo")).toBe("Bo stops at one card.");
});
