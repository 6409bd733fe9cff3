import type { RivenStat, Rivens } from "#engine/catalogue/rivens.ts";
import { readTable } from "./tables.ts";

export const compileRivens = (): Rivens => ({
  stats: readTable<{ stats: RivenStat[] }>("riven-stats").stats,
});
