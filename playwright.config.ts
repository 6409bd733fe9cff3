import { defineConfig } from "@playwright/test";
import { chromiumPath, headlessShellPath, launchOptions } from "./scripts/chromium.ts";

// A spare process is started for a next page that most tests never open.
const { args } = launchOptions(["SpareRendererForSitePerProcess"]);
args.push(
  "--disable-gpu",
  // A test's page lives for seconds, so only its hottest code repays the optimising compilers.
  "--js-flags=--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=30000",
);

/** The tag of tests that need what the headless shell lacks, such as notifications and installing. */
const WHOLE_BROWSER = /@whole-browser/;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores of a small machine, since a test often waits.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    {
      name: "browser",
      grep: WHOLE_BROWSER,
      use: { channel: "chromium", launchOptions: { executablePath: chromiumPath(), args } },
    },
    {
      name: "shell",
      grepInvert: WHOLE_BROWSER,
      use: { launchOptions: { executablePath: headlessShellPath(), args } },
    },
  ],
  use: {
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
