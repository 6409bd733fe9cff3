import { PLATFORMS, type Platform } from "#engine/prices/price-rows.ts";
import { priceSyncTag } from "#workers/price-sync.ts";

/** Browsers allow no less. */
const PERIOD_MILLISECONDS = 12 * 3_600_000;

/** Only Chromium has these. */
interface SyncingRegistration extends ServiceWorkerRegistration {
  sync?: { register(tag: string): Promise<void> };
  periodicSync?: {
    register(tag: string, options: { minInterval: number }): Promise<void>;
    unregister(tag: string): Promise<void>;
  };
}

/** A browser may refuse, and then prices are refreshed on opening alone. */
const withWorker = (use: (registration: SyncingRegistration) => unknown) =>
  void navigator.serviceWorker?.ready.then(use).catch(() => {});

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
