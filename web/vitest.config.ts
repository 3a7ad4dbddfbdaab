import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // Without this, Svelte's server build is imported, in which state is not reactive.
  resolve: { conditions: ["browser"] },
  test: {
    environment: "happy-dom",
    environmentOptions: { happyDOM: { url: "http://party.test/" } },
    setupFiles: "tests/setup.ts",
    // Starting a worker for each file would take longer than all the tests do.
    isolate: false,
    maxWorkers: 1,
  },
});
