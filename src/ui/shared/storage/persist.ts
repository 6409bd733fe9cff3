let hasAskedToPersist = false;

/** Browsers may evict a site's data unless it asks. Some then prompt, so we ask once there is something to keep. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
