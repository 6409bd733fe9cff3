/** The state of this device, for a bug report. It holds counts and times, and nothing that the player made. */

import { readFeed } from "#db/caches/feeds.ts";
import { readPriceWeeks } from "#db/caches/riven-prices.ts";
import { database } from "#db/database.ts";
import { SETTINGS } from "#db/preferences/settings.ts";
import { readAccount } from "#db/sync/account.ts";
import { DATA_DATE, DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { sum } from "#engine/shared/numbers.ts";
import { install } from "#ui/shared/device/install.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { readUsage } from "#ui/shared/storage/usage.ts";

async function readWorker() {
  const registration = await navigator.serviceWorker.getRegistration();
  const files = (await caches.keys()).map(
    async (name) => (await (await caches.open(name)).keys()).length,
  );
  return {
    isActive: Boolean(registration?.active),
    isInControl: Boolean(navigator.serviceWorker.controller),
    isUpdateWaiting: Boolean(registration?.waiting),
    cachedFiles: sum(await Promise.all(files)),
  };
}

async function countRecords(): Promise<Record<string, number>> {
  const counts = database.tables.map(async (table) => [table.name, await table.count()]);
  return Object.fromEntries(await Promise.all(counts));
}

const timeOf = (at: number | undefined) => (at ? new Date(at).toISOString() : undefined);

export async function readReport() {
  const settings = (await readOrSkip(SETTINGS.read)) ?? SETTINGS.defaults;
  const [serviceWorker, usage, records, world, arbitrations, prices, account] = await Promise.all([
    readOrSkip(readWorker),
    readUsage(),
    readOrSkip(countRecords),
    readOrSkip(() => readFeed("worldState")),
    readOrSkip(() => readFeed("arbitrations")),
    readOrSkip(() => readPriceWeeks(settings.platform)),
    readOrSkip(readAccount),
  ]);
  return {
    at: timeOf(Date.now()),
    version: import.meta.env.VERSION as string,
    gameData: { date: DATA_DATE, file: DATA_FILES.catalogue },
    browser: navigator.userAgent,
    screen: `${innerWidth}×${innerHeight} @${devicePixelRatio}`,
    language: language.active,
    isOnline: navigator.onLine,
    isInstalled: install.isInstalled,
    notifications: globalThis.Notification?.permission,
    settings,
    serviceWorker,
    storage: { ...usage, databaseVersion: database.verno, records },
    lastSyncs: {
      worldState: timeOf(world?.fetchedAt),
      arbitrations: timeOf(arbitrations?.fetchedAt),
      account: timeOf(account?.syncedAt),
      rivenPrices: timeOf(Math.max(0, ...(prices ?? []).map(({ checkedAt }) => checkedAt))),
    },
  };
}

export type Report = Awaited<ReturnType<typeof readReport>>;
