import { loadCatalogue } from "../load-catalogue.ts";
import { benchDamageSearch } from "./damage-search.ts";
import { benchKillSearch } from "./kill-search.ts";
import { benchPool } from "./pool.ts";
import type { Target } from "./report.ts";

export async function benchOptimiser(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  return [
    ...benchDamageSearch(catalogue),
    ...benchKillSearch(catalogue),
    ...(await benchPool(catalogue)),
  ];
}
