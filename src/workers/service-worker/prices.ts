import { keepPrices } from "#db/riven-prices.ts";
import { PLATFORMS } from "#engine/platforms.ts";
import { downloadPrices, priceSyncTag } from "../price-sync.ts";

interface SyncEvent extends ExtendableEvent {
  tag: string;
}

async function refresh(tag: string): Promise<void> {
  const platform = PLATFORMS.find((candidate) => priceSyncTag(candidate) === tag);
  if (!platform) return;
  const reply = await downloadPrices(platform);
  // A rejection is what makes the browser try again later.
  if (!reply.ok) throw new Error(`Riven prices: ${reply.problem}`);
  await keepPrices(platform, reply.value.table, reply.value.at);
}

export function refreshPricesInBackground(): void {
  for (const type of ["sync", "periodicsync"]) {
    self.addEventListener(type, (event) => {
      const sync = event as SyncEvent;
      sync.waitUntil(refresh(sync.tag));
    });
  }
}
