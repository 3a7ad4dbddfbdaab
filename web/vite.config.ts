import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { languages } from "./languages.plugin.ts";

export default defineConfig({
  // Relative addresses let the page stand under any sub-path.
  base: "./",
  plugins: [svelte({ configFile: false }), languages()],
  build: {
    outDir: "../src/take6/server/page",
    emptyOutDir: true,
    target: ["safari16", "chrome106", "firefox110"],
    assetsInlineLimit: 0,
  },
});
