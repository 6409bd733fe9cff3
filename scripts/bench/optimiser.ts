import { loadCatalogue } from "../load-catalogue.ts";
import { benchAutoFill } from "./auto-fill.ts";
import { benchKillQuality } from "./kill-quality.ts";
import { benchKillSearch } from "./kill-search.ts";
import type { Target } from "./report.ts";

export async function benchOptimiser(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  return [
    ...(await benchAutoFill(catalogue)),
    ...(await benchKillSearch(catalogue)),
    ...benchKillQuality(catalogue),
  ];
}
