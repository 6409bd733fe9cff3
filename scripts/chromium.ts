import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const onPath = (names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** `CHROMIUM_PATH`, or one on `PATH`. Undefined leaves Playwright to use its own. */
export const chromiumPath = () => process.env.CHROMIUM_PATH || onPath(NAMES);

/** Chromium without its windows and menus, where there is one: a new page costs far less. */
export const headlessShellPath = () =>
  process.env.CHROMIUM_PATH || onPath(["chromium-headless-shell"]) || chromiumPath();

const UNWANTED_FEATURES = [
  // Each window would spend a second or two on an address bar that nobody sees.
  ...[
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "PreloadTopChromeWebUI",
  ],
  // This list replaces Playwright's own, so it repeats those that matter on loopback.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
];

/** The browser reaches loopback and nothing else. */
export const launchOptions = (unwantedFeatures: string[] = []) => ({
  executablePath: chromiumPath(),
  args: [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--disable-features=${[...UNWANTED_FEATURES, ...unwantedFeatures]}`,
  ],
});
