/**
 * Chromium drops the history's state if a reload meets a step back, as when a sheet has just closed.
 * The player's own build would then open as a friend's link, so the tab keeps a copy.
 */
const KEY = "address-1";

export function keepForReload(address: object): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(address));
  } catch {
    // Without storage there is no config to lose.
  }
}

/** Null unless this page was reloaded. */
export function keptForReload<Address>(): Address | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    return arrival?.type === "reload" ? JSON.parse(sessionStorage.getItem(KEY) ?? "null") : null;
  } catch {
    return null;
  }
}
