import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";

interface Catalogue {
  language: { tag: string };
  tooOld: string;
}

/** The place and kind of every entry, such as `lobby.start (string)`. */
function entriesOf(words: unknown, path: string[] = []): string[] {
  if (typeof words !== "object" || words === null) return words === "" ? [] : [`${path.join(".")} (${typeof words})`];
  return Object.entries(words).flatMap(([key, entry]) => entriesOf(entry, [...path, key]));
}

/** Fails the build for a missing translation, and writes each language's notice for old browsers into the page. */
export function languages(): Plugin {
  const catalogues = new Map<string, Catalogue>();
  let folder = "";
  return {
    name: "languages",
    configResolved({ root }) {
      folder = `${root}/src/i18n/languages`;
    },
    async buildStart() {
      for (const file of readdirSync(folder).sort()) {
        catalogues.set(file, (await import(pathToFileURL(`${folder}/${file}`).href)).default);
      }
      const wanted = entriesOf(catalogues.get("en.ts"));
      for (const [file, words] of catalogues) {
        const found = new Set(entriesOf(words));
        const missing = wanted.filter((entry) => !found.has(entry));
        if (missing.length) this.error(`${file} has no translation for ${missing.join(", ")}`);
      }
    },
    transformIndexHtml: () =>
      Array.from(catalogues.values(), ({ language, tooOld }) => ({
        tag: "p",
        attrs: { class: "too-old", lang: language.tag },
        children: tooOld,
        injectTo: "body",
      })),
  };
}
