/** The search box's answer to each query of the test's table, beside plain Fuse over the same entries. */

import Fuse from "fuse.js";
import { runnerImport } from "vite";
import type { Ranking } from "#engine/links/ranking.ts";
import type { Indexed, Searchable } from "#engine/search/indexing.ts";
import { loadRanking } from "../load-ranking.ts";
import { translationPlugins } from "../translation-plugins.ts";
import { figure, percentile, type Target } from "./report.ts";

const FRAME_MILLISECONDS = 16;
const RUNS = 5;

type Result = Searchable & { key: string };
type Index = Record<"items" | "mods", Indexed<Result>[]>;

interface Table {
  locale: string;
  names: string;
  queries: Record<string, string>;
}

/** It is the interface's code, so it is loaded through Vite and its types are not this project's. */
interface SearchTable {
  TABLES: Table[];
  answerOf(result: Result): string;
  openSearch(
    table: Table,
    player: object,
    ranking: Ranking,
  ): Promise<{
    index: Index;
    search(text: string): { matches: { item: Result; spans: object }[] };
  }>;
}

function timed<Value>(work: () => Value) {
  const start = performance.now();
  const value = work();
  return { value, time: performance.now() - start };
}

/** A query's time is the median of its runs. */
function sample(find: () => Result | undefined, isRight: (result: Result) => boolean) {
  const runs = Array.from({ length: RUNS }, () => timed(find));
  const times = runs.map(({ time }) => time);
  return {
    time: percentile(times, 0.5),
    isRight: Boolean(runs[0].value && isRight(runs[0].value)),
  };
}

export async function benchSearch(): Promise<Target[]> {
  const { module } = await runnerImport<SearchTable>("./tests/search-table.ts", {
    plugins: translationPlugins(),
  });
  const ranking = loadRanking();
  const rows: (Record<"ours" | "plain", ReturnType<typeof sample>> & { isItem: boolean })[] = [];
  for (const table of module.TABLES) {
    const { index, search } = await module.openSearch(table, {}, ranking);
    const entries = [...index.items, ...index.mods].map(({ item }) => item);
    const keys = [{ name: "name", weight: 4 }, { name: "alias", weight: 3 }, "initials", "tags"];
    const fuse = new Fuse(entries, { threshold: 0.4, includeMatches: true, keys });
    for (const [text, answer] of Object.entries(table.queries)) {
      const isRight = (result: Result) => module.answerOf(result) === answer;
      // Spreading a match works out its marks, as its row does.
      const ours = sample(
        () => search(text).matches.map((match) => ({ ...match }))[0]?.item,
        isRight,
      );
      const plain = sample(() => fuse.search(text, { limit: 12 })[0]?.item, isRight);
      rows.push({ ours, plain, isItem: entries.some(isRight) });
    }
  }

  const ofItems = rows.filter(({ isItem }) => isItem);
  const [ours, plain] = (["ours", "plain"] as const).map((method) => ({
    times: rows.map((row) => row[method].time),
    right: ofItems.filter((row) => row[method].isRight).length,
  }));
  const timeTarget = (name: string, share: number): Target => ({
    name: `${name} of ${rows.length} queries`,
    value: percentile(ours.times, share),
    unit: "ms",
    atMost: FRAME_MILLISECONDS,
    baseline: `${figure(percentile(plain.times, share))} ms for plain Fuse`,
  });
  return [
    timeTarget("median answer", 0.5),
    timeTarget("slowest answer", 1),
    {
      name: "right item or mod first",
      value: ours.right,
      unit: "queries",
      atLeast: ofItems.length,
      baseline: `${plain.right} for plain Fuse`,
    },
  ];
}
