import { proxy, subscribe } from "valtio";
import { readFirstPaint, writeFirstPaint } from "#db/local/first-paint.ts";
import type { Settings } from "#db/local/setting-choices.ts";

/** Until `loadSettings` resolves, only the theme and the language have their stored values. */
export const settings = proxy(readFirstPaint());

/** Loaded late, so that the first paint does not wait for the database. */
async function followStored() {
  const [{ SETTINGS }, { follow }] = await Promise.all([
    import("#db/preferences/settings.ts"),
    import("./following.ts"),
  ]);
  return follow(SETTINGS, settings);
}

let following: ReturnType<typeof followStored> | undefined;

const followed = () => (following ??= followStored());

/** Never rejects: without storage, the defaults hold. */
export const loadSettings = () => followed().then(({ loaded }) => loaded, console.error);

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  followed().then((stored) => stored.change(change), console.error);
}

function applyTheme(): void {
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme,
    bigScreen: settings.bigScreen,
  });
  // The browser's own bars take the page's colour.
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export function startSettings(): void {
  applyTheme();
  subscribe(settings, () => {
    applyTheme();
    writeFirstPaint(settings);
  });
}
