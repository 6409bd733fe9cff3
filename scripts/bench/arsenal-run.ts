/** One visit to What next, in a process of its own, so that it starts cold. It reads the ranking as JSON, and prints a `Run`. */
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Ranking, rankedBuildOf } from "#engine/links/ranking.ts";
import { decodeCatalogue } from "#engine/model/catalogue/codec.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { rankSuggestions } from "#engine/optimiser/upgrades/list.ts";
import type { UpgradeAnswer } from "#engine/optimiser/upgrades/upgrades.ts";
import { answerUpgrades } from "#workers/jobs/upgrade-answers.ts";
import { answerAll, ask } from "#workers/jobs/upgrades.ts";
import { cpuMilliseconds } from "./measure.ts";
import { sampleQuestions } from "./sample-arsenal.ts";

export interface Run {
  /** In CPU milliseconds. */
  first: number;
  whole: number;
  again: number;
  rows: number;
  /** The most that the process has held. */
  megabytes: number;
  answers: Record<string, UpgradeAnswer>;
}

const file = readFileSync(`public/${DATA_FILES.catalogue}`);
const catalogue = decodeCatalogue(new Uint8Array(gunzipSync(file)));
const ranking: Ranking = JSON.parse(readFileSync(0, "utf8"));
const questions = sampleQuestions(catalogue, Number(process.argv[2]));

/** Sampled, since on Linux the system's own peak starts at that of the process that started this one. */
let mostBytes = 0;

/** As the page does it, with the worker's share on this thread. */
async function visit() {
  const start = cpuMilliseconds();
  const weapons = questions().map(({ use, question }) => ({
    ...ask(question, use === "shelf" ? "brief" : "whole"),
    use,
  }));
  let [first, rows] = [0, 0];
  const answers: Run["answers"] = {};
  await answerAll(weapons, {
    async solve({ id, question, depth }, onPart) {
      const ranked = rankedBuildOf(catalogue, ranking, id);
      const [copied, start] = structuredClone([question, ranked] as const);
      return answerUpgrades(copied, depth, start, depth === "whole" ? onPart : undefined);
    },
    version: "",
    lanes: 1,
    signal: new AbortController().signal,
    report(found) {
      mostBytes = Math.max(mostBytes, process.memoryUsage.rss());
      const answered = weapons.flatMap((weapon) => {
        const upgrades = found.get(weapon.text)?.answer;
        if (upgrades) answers[weapon.id] = upgrades;
        return upgrades ? { ...weapon, upgrades } : [];
      });
      rows = rankSuggestions(answered).length;
      if (rows > 0) first ||= cpuMilliseconds() - start;
    },
  });
  return { first, rows, answers, whole: cpuMilliseconds() - start };
}

const cold = await visit();
const run: Run = {
  ...cold,
  again: (await visit()).whole,
  megabytes: mostBytes / 1e6,
};
console.log(JSON.stringify(run));
