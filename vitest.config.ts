import { defineConfig } from "vitest/config";
import { translationPlugins } from "./scripts/translation-plugins.ts";

export default defineConfig({
  plugins: translationPlugins(),
  test: {
    include: ["tests/unit/**/*.test.ts"],
    setupFiles: ["tests/unit/setup.ts"],
    // Node runs the engine itself, which is much faster than through Vitest's module runner.
    server: { deps: { external: [/\/src\/engine\//] } },
    execArgv: [
      ...["--import", "./tests/unit/strip-types.js", "--enable-source-maps"],
      // A search makes much short-lived garbage.
      ...["--min-semi-space-size=64", "--max-semi-space-size=64"],
    ],
    // The catalogue takes a second to compile, so the files of one worker share it.
    isolate: false,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
