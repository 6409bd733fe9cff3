let hasAskedToPersist = false;

/** Asks the browser not to evict our data. Some browsers prompt the player, so call it only once there is data. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
