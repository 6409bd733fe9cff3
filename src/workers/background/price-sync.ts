/** What a page and the service worker share to refresh riven prices. */

import { type PriceTable, priceTable } from "#engine/rivens/prices/price-table.ts";
import type { Platform } from "#engine/shared/platforms.ts";
import { ok, type Result } from "#engine/shared/result.ts";
import { fetchFirstPrices, publicPriceSources } from "#net/riven-prices.ts";
import type { FeedProblem } from "#net/sources.ts";

/** The service worker cannot read the settings, so the tag of a sync names the platform. */
export const priceSyncTag = (platform: Platform) => `riven-prices:${platform}`;

export async function downloadPrices(
  platform: Platform,
): Promise<Result<{ table: PriceTable; at: number }, FeedProblem>> {
  const own = `${import.meta.env.BASE_URL}api/riven?platform=${platform}`;
  const reply = await fetchFirstPrices([own, ...publicPriceSources(platform)]);
  if (!reply.ok) return reply;
  const { rows, ageSeconds } = reply.value;
  return ok({ table: priceTable(rows), at: Date.now() - ageSeconds * 1000 });
}
