import { readFileSync } from "node:fs";
import { parsePriceRows } from "#engine/rivens/prices/price-rows.ts";
import { priceTable } from "#engine/rivens/prices/price-table.ts";
import { differences } from "./cases.ts";

/** A price file has no answers beside it, so its medians are found again by a plain text search. */
export function checkPriceFile(path: string): string[] {
  const text = readFileSync(path, "utf8");
  const rows = parsePriceRows(text);
  if (!rows.ok) return ["the file is read as corrupt"];

  const printed = Array.from(text.matchAll(/\bmedian["']?\s*:\s*([\d.]+)/g), ([, n]) => Number(n));
  const read = Object.values(priceTable(rows.value)).flatMap(({ median }) => median ?? []);
  const [expected, actual] = [printed, read].map((medians) => medians.sort((a, b) => a - b));
  return [
    ...differences("the number of medians", actual.length, expected.length),
    ...expected.flatMap((median, at) => differences("a median", actual[at], median)).slice(0, 1),
  ];
}
