import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    // A phone, unless a test says otherwise.
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: "en-GB",
    // Tests of the offline copy turn it on; for the rest, precaching would only cost time.
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
