import { PLATFORMS, type Platform } from "#engine/platforms.ts";
import { HOUR } from "#engine/world/time.ts";
import { priceSyncTag } from "#workers/price-sync.ts";
import { withWorker } from "../pwa/with-worker.ts";

/** Browsers allow no less. */
const PERIOD_MILLISECONDS = 12 * HOUR;

export const syncPricesWhenOnline = (platform: Platform) =>
  withWorker(({ sync }) => sync?.register(priceSyncTag(platform)));

export const syncPricesPeriodically = (platform: Platform) =>
  withWorker(({ periodicSync }) =>
    Promise.all(
      PLATFORMS.map((each) =>
        each === platform
          ? periodicSync?.register(priceSyncTag(each), { minInterval: PERIOD_MILLISECONDS })
          : periodicSync?.unregister(priceSyncTag(each)),
      ),
    ),
  );
