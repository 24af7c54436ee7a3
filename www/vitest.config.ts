import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: {
      "astar-wasm": fileURLToPath(new URL("generated/astar-wasm.js", import.meta.url)),
      "programs-wasm": fileURLToPath(new URL("generated/programs-wasm.js", import.meta.url)),
      "astar-python": fileURLToPath(new URL("tests/unit/support/python-stamp.ts", import.meta.url)),
    },
  },
  plugins: [
    {
      name: "files-as-text",
      enforce: "pre",
      load: (file) =>
        /\.(py|txt)$/.test(file) ? `export default ${JSON.stringify(readFileSync(file, "utf8"))}` : undefined,
    },
  ],
  test: {
    include: ["{src,tests}/**/*.test.ts"],
    maxWorkers: "100%",
    setupFiles: ["tests/unit/support/engine.ts"],
    // No test measures speed, so a busy machine should not fail one.
    testTimeout: 180_000,
  },
});
