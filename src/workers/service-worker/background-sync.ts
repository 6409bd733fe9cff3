/** Work that the browser wakes the service worker for. A rejection is what makes it try again later. */

import { keepPrices } from "#db/caches/riven-prices.ts";
import { PLATFORMS } from "#engine/shared/platforms.ts";
import { ACCOUNT_SYNC_TAG, isPassing, syncAccount } from "../background/account-sync.ts";
import { downloadPrices, priceSyncTag } from "../background/price-sync.ts";

export function onSync(
  type: "sync" | "periodicsync",
  tag: string,
  work: () => Promise<void>,
): void {
  self.addEventListener(type, (event) => {
    const wake = event as ExtendableEvent & { tag: string };
    if (wake.tag === tag) wake.waitUntil(work());
  });
}

export function refreshPricesInBackground(): void {
  for (const platform of PLATFORMS)
    for (const type of ["sync", "periodicsync"] as const)
      onSync(type, priceSyncTag(platform), async () => {
        const reply = await downloadPrices(platform);
        if (!reply.ok) throw new Error(`Riven prices: ${reply.problem}`);
        await keepPrices(platform, reply.value.table, reply.value.at);
      });
}

export function syncAccountInBackground(): void {
  onSync("sync", ACCOUNT_SYNC_TAG, async () => {
    const { problem } = await syncAccount();
    if (isPassing(problem)) throw new Error(`Sync: ${problem}`);
  });
}
