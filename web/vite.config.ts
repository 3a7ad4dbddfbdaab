import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { languages } from "./languages.plugin.ts";

/** The page is built for these, and `tests/compatibility.test.ts` checks that they have all that it uses. */
export const OLDEST_BROWSERS = { safari: 16, ios: 16, chrome: 108, firefox: 110 };

export default defineConfig({
  // Relative addresses let the page stand under any sub-path.
  base: "./",
  plugins: [svelte({ configFile: false }), languages()],
  build: {
    outDir: "../src/take6/server/page",
    emptyOutDir: true,
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => `${browser}${version}`),
    assetsInlineLimit: 0,
  },
});
