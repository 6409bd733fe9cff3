import { type PriceRow, parsePriceRows } from "#engine/rivens/prices/price-rows.ts";
import type { Platform } from "#engine/shared/platforms.ts";
import { askInTurn } from "./sources.ts";

interface PriceReply {
  rows: PriceRow[];
  /** How long a cache on the way had held it. */
  ageSeconds: number;
}

/** A copy this old comes from a server that cannot reach its own source. */
const STALE_SECONDS = 6 * 3600;

export const publicPriceSources = (platform: Platform) => [
  `https://www-static.warframe.com/repos/weeklyRivens${platform.toUpperCase()}.json`,
  `https://api.warframestat.us/${platform}/rivens`,
];

function read(text: string, headers: Headers): PriceReply | undefined {
  const rows = parsePriceRows(text);
  const age = headers.get("age") ?? "";
  const ageSeconds = /^\d{1,9}$/.test(age) ? Number(age) : 0;
  return rows.ok ? { rows: rows.value, ageSeconds } : undefined;
}

export const fetchFirstPrices = (urls: readonly string[]) =>
  askInTurn(urls, { read, isFresh: ({ ageSeconds }) => ageSeconds < STALE_SECONDS });
