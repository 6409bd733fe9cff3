import type { Platform } from "#engine/platforms.ts";
import { type PriceRow, parsePriceRows } from "#engine/prices/price-rows.ts";
import { failed, ok, type Result } from "#engine/result.ts";
import { type FetchProblem, fetchText } from "./fetch-text.ts";

export type PriceProblem = FetchProblem["kind"] | "corrupt";

interface PriceReply {
  rows: PriceRow[];
  /** How long a cache on the way had held it. */
  ageSeconds: number;
}

/** When every source fails, the first of these that any of them met is the one reported. */
const MOST_TELLING: PriceProblem[] = ["corrupt", "tooLarge", "timeout", "refused"];

/** A copy this old comes from a server that cannot reach its own source. */
const STALE_SECONDS = 6 * 3600;

export const publicPriceSources = (platform: Platform) => [
  `https://www-static.warframe.com/repos/weeklyRivens${platform.toUpperCase()}.json`,
  `https://api.warframestat.us/${platform}/rivens`,
];

async function fetchPrices(url: string): Promise<Result<PriceReply, PriceProblem>> {
  const reply = await fetchText(url, { cache: "no-cache" });
  // A static host has no such route, and answers "not found" or with the app's own page.
  const isOwn = url.startsWith("/");
  if (!reply.ok) {
    const { problem } = reply;
    const isAbsent = isOwn && problem.kind === "refused" && problem.status === 404;
    return failed(isAbsent ? "unreachable" : problem.kind);
  }
  const { text, headers } = reply.value;
  const rows = parsePriceRows(text);
  if (rows.ok) {
    const age = headers.get("age") ?? "";
    return ok({ rows: rows.value, ageSeconds: /^\d{1,9}$/.test(age) ? Number(age) : 0 });
  }
  const isOwnPage = isOwn && headers.get("content-type")?.includes("html");
  return failed(isOwnPage ? "unreachable" : "corrupt");
}

/** Asks one source after another until one has fresh prices. A stale copy is the last resort. */
export async function fetchFirstPrices(
  urls: readonly string[],
): Promise<Result<PriceReply, PriceProblem>> {
  const problems: PriceProblem[] = [];
  let stale: PriceReply | undefined;
  for (const url of urls) {
    const reply = await fetchPrices(url);
    if (!reply.ok) problems.push(reply.problem);
    else if (reply.value.ageSeconds < STALE_SECONDS) return reply;
    else stale ??= reply.value;
  }
  if (stale) return ok(stale);
  return failed(MOST_TELLING.find((problem) => problems.includes(problem)) ?? "unreachable");
}
