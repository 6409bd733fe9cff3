/** What next for 100 weapons and 600 mods, and its gains against Auto-fill's full searches. */
import { execFileSync } from "node:child_process";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { rankedBuildOf } from "#engine/links/ranking.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { idOf, rankSuggestions } from "#engine/optimiser/upgrades/list.ts";
import { isRemod } from "#engine/optimiser/upgrades/steps.ts";
import { sum } from "#engine/shared/numbers.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { loadRanking } from "../load-ranking.ts";
import type { Run } from "./arsenal-run.ts";
import { bundled } from "./bundle.ts";
import { fullSearch } from "./full-searches.ts";
import { cpuMilliseconds } from "./measure.ts";
import { figure, percentileOf, printTable, type Target } from "./report.ts";
import { sampleQuestions } from "./sample-arsenal.ts";

/** Every tenth weapon makes the sample of ten. */
const STRIDE = 10;
const OTHER_DICE = { seed: 99, hits: 30_000 };

const visit = (script: string, stride: number): Run =>
  JSON.parse(
    execFileSync(process.execPath, [script, `${stride}`], {
      input: JSON.stringify(loadRanking()),
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    }),
  );

const percentApart = (one: number, other: number) => 100 * Math.abs(one / other - 1);

/** Each sampled weapon's first step that is not a re-mod, with a full search before it and one after. */
function compare({ answers }: Run) {
  const [catalogue, ranking] = [loadCatalogue(), loadRanking()];
  return sampleQuestions(catalogue, STRIDE)().flatMap(({ use, question }) => {
    const { id, name } = question.build.weapon;
    const upgrade = rankSuggestions([{ id, use, upgrades: answers[id] }])
      .map(({ helps }) => helps[0].upgrade)
      .find(({ step }) => !isRemod(step));
    if (!upgrade) return [];
    const { step, gain } = upgrade;
    const starts = [rankedBuildOf(catalogue, ranking, id)].filter(Boolean) as WeaponBuild[];
    const start = cpuMilliseconds();
    const [before, after] = [undefined, step].map((own) => fullSearch(question, starts, own));
    const milliseconds = (cpuMilliseconds() - start) / 2;
    const full = timePerKill(before) / timePerKill(after);
    return {
      name,
      step:
        step.kind === "mod"
          ? `${catalogue.modByKey(step.key)?.name} ${step.to}`
          : idOf("", upgrade),
      gain,
      full,
      milliseconds,
      error: percentApart(1 + gain, full),
      luck: percentApart(timePerKill(before, OTHER_DICE) / timePerKill(after, OTHER_DICE), full),
      behind: 100 * (1 / (answers[id].baseline?.score ?? 0) / timePerKill(before) - 1),
    };
  });
}

export async function benchArsenal(): Promise<Target[]> {
  const script = await bundled(new URL("./arsenal-run.ts", import.meta.url));
  const [all, ten] = [visit(script, 1), visit(script, STRIDE)];
  const sample = compare(all);
  const steps = sum(Object.values(all.answers).map((own) => own.steps.length));
  const weapons = Object.keys(all.answers).length;
  console.log(
    `${weapons} weapons and 600 mods give ${steps} steps in ${all.rows} rows. Times are CPU time from a cold start, compiling included.\n`,
  );
  const percent = (value: number) => `${value.toFixed(1)}%`;
  printTable([
    ["", "step", "listed", "full searches", "apart", "baseline behind"],
    ...sample.map(({ name, step, gain, full, error, behind }) => [
      name,
      step,
      ...[100 * gain, 100 * (full - 1), error, behind].map(percent),
    ]),
  ]);

  const search = percentileOf(sample, "milliseconds", 0.5);
  const seconds = (
    name: string,
    milliseconds: number,
    atMost: number,
    baseline: string,
  ): Target => ({
    name,
    value: milliseconds / 1000,
    unit: "s",
    atMost,
    baseline,
  });
  const apart = (name: string, share: number): Target => ({
    name: `listed gain against full searches, ${name}`,
    value: percentileOf(sample, "error", share),
    unit: "%",
    atMost: 3,
    baseline: `${figure(percentileOf(sample, "luck", share))} % full searches' builds with other dice`,
  });
  return [
    seconds("first suggestions", all.first, 2, `${figure(search / 500)} s two full searches`),
    seconds(
      "whole list",
      all.whole,
      60,
      `${figure(((weapons + steps) * search) / 1000)} s of full searches, estimated`,
    ),
    seconds("again, unchanged", all.again, 1, `${figure(all.whole / 1000)} s with nothing kept`),
    {
      name: "memory at its most, the whole process",
      value: all.megabytes,
      unit: "MB",
      atMost: 200,
      baseline: `${figure(ten.megabytes)} MB for 10 weapons`,
    },
    {
      name: "cost of 100 weapons over that of 10",
      value: all.whole / ten.whole,
      unit: "×",
      atMost: 12,
      baseline: `${figure(ten.whole / 1000)} s for 10, also from cold`,
    },
    apart("median", 0.5),
    apart("worst", 1),
  ];
}
