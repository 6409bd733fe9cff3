/** Our kills a minute for the builds on wfsim's boards, beside its own. Its figure is a cross-check, not the truth. */

import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { groupBy } from "#engine/shared/lists.ts";
import rivals from "../../data/rival-builds.json" with { type: "json" };
import { loadCatalogue } from "../load-catalogue.ts";
import { listedBuilds, withLastingBonuses } from "../rival-builds.ts";
import { figure, percentile, printTable, rankCorrelation, type Target } from "./report.ts";

const DICE = { seed: 99, hits: 1_000_000 };
/** Beyond this, either way, a ratio needs its explanation in docs/benchmarks.md. */
const NOTABLE_RATIO = 1.5;

export async function benchBoards(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const rows = rivals.builds.map((listed) => {
    const times = listedBuilds(catalogue, listed).map((build) =>
      timePerKill(withLastingBonuses(build), DICE),
    );
    const ours = 60 / Math.min(...times);
    return { ...listed, ours, ratio: ours / listed.killsPerMinute };
  });
  return groupBy(rows, ({ board }) => board).map((own) => {
    const [{ board }] = own;
    printTable([
      [board, "ours", "theirs", "ratio", ""],
      ...own.map(({ weapon, ours, killsPerMinute, ratio }) => [
        weapon,
        figure(ours),
        figure(killsPerMinute),
        ratio.toFixed(2),
        Math.max(ratio, 1 / ratio) > NOTABLE_RATIO ? `beyond ${NOTABLE_RATIO}` : "",
      ]),
    ]);
    const median = percentile(
      own.map(({ ratio }) => ratio),
      0.5,
    );
    return {
      name: `rank correlation, ${board}`,
      value:
        rankCorrelation(
          own.map(({ killsPerMinute }) => killsPerMinute),
          own.map(({ ours }) => ours),
        ) ?? 0,
      unit: "",
      atLeast: 0.85,
      baseline: `${own.length} builds, median ratio ${median.toFixed(2)}`,
    };
  });
}
