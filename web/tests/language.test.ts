import { expect, test, vi } from "vitest";
import { preferredLanguage } from "../src/i18n/i18n.svelte";

test.each([
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["tlh", "zh", "en"], "zh-Hant"],
  [["tlh"], "en"],
])("a browser that asks for %j gets %s", (languages, tag) => {
  vi.spyOn(navigator, "languages", "get").mockReturnValue(languages);
  expect(preferredLanguage().language.tag).toBe(tag);
});

test("the player's own choice comes first", () => {
  vi.spyOn(navigator, "languages", "get").mockReturnValue(["en"]);
  localStorage.setItem("take6.language", "zh-Hant");
  expect(preferredLanguage().language.tag).toBe("zh-Hant");
});
