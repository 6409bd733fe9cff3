import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/smoke/*.test.ts"],
    reporters: "verbose",
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
});
