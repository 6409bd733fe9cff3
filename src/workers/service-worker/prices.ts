import { keepPrices } from "#db/caches/riven-prices.ts";
import { PLATFORMS, type Platform } from "#engine/shared/platforms.ts";
import { downloadPrices, priceSyncTag } from "../background/price-sync.ts";
import { onSync } from "./background-sync.ts";

async function refresh(platform: Platform): Promise<void> {
  const reply = await downloadPrices(platform);
  if (!reply.ok) throw new Error(`Riven prices: ${reply.problem}`);
  await keepPrices(platform, reply.value.table, reply.value.at);
}

export function refreshPricesInBackground(): void {
  for (const platform of PLATFORMS)
    for (const type of ["sync", "periodicsync"] as const)
      onSync(type, priceSyncTag(platform), () => refresh(platform));
}
