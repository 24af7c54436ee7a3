import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "astar-wasm": fileURLToPath(new URL("generated/astar-wasm.js", import.meta.url)) } },
  test: {
    include: ["tests/unit/**/*.test.ts"],
    setupFiles: ["tests/unit/support/engine.ts"],
    // No test measures speed, so a busy machine should not fail one.
    testTimeout: 180_000,
  },
});
