import { defineConfig } from "@playwright/test";
import { chromiumPath, headlessShellPath, launchOptions } from "./scripts/chromium.ts";

/** A test's page lives for seconds: only its hottest code repays optimising, and its heap has no time to grow. */
const V8_FLAGS = [
  "--invocation-count-for-maglev=3000",
  "--invocation-count-for-turbofan=300000",
  "--min-semi-space-size=32",
];

// A spare process is started for a next page that most tests never open.
const { args } = launchOptions(["SpareRendererForSitePerProcess"]);
args.push("--disable-gpu", `--js-flags=${V8_FLAGS.join(" ")}`);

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
    // Animations draw frames while a test waits. Tests of sheets, shakes and double taps turn them on.
    reducedMotion: "reduce",
    // Tests of the offline copy turn it on; for the rest, precaching would only cost time.
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
