import { type PriceTable, type PriceWeek, weekOf } from "#engine/rivens/prices/price-table.ts";
import type { Platform } from "#engine/shared/platforms.ts";
import { database } from "../database.ts";

const FORMAT = 1;
/** For each platform. A week of PC prices takes about 80 kB. */
const KEPT_WEEKS = 26;

interface StoredWeek extends PriceWeek {
  /** `platform:firstSeenAt` */
  id: string;
  format: number;
}

const weeks = database.table<StoredWeek, string>("rivenPrices");

/** Oldest first. */
export async function readPriceWeeks(platform: Platform): Promise<StoredWeek[]> {
  const stored = await weeks.where("id").startsWith(`${platform}:`).toArray();
  return stored
    .filter(({ format }) => format === FORMAT)
    .sort((a, b) => a.firstSeenAt - b.firstSeenAt);
}

/** In one transaction, since a page and the service worker may both be refreshing. */
export const keepPrices = (platform: Platform, table: PriceTable, at: number) =>
  database.transaction("rw", weeks, async () => {
    const week = weekOf(table, at, await readPriceWeeks(platform));
    await weeks.put({ ...week, id: `${platform}:${week.firstSeenAt}`, format: FORMAT });
    const oldest = (await readPriceWeeks(platform)).slice(0, -KEPT_WEEKS);
    await weeks.bulkDelete(oldest.map(({ id }) => id));
  });
