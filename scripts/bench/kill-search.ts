import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { enemyTarget, RULE_SETS } from "#engine/enemy/rule-sets.ts";
import { USUAL_ENCOUNTER } from "#engine/enemy/target.ts";
import { atMaxRank } from "#engine/loadout/loadout.ts";
import { poolOf, whyNotFillable } from "#engine/optimiser/auto-fill.ts";
import { runTask } from "#engine/optimiser/tasks.ts";
import { optimise, questionOf } from "#engine/optimiser/weapon/question.ts";
import { type Request, requestFor } from "#engine/optimiser/weapon/request.ts";
import { newBuild, type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { optimiserInBrowser } from "./optimiser-in-browser.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";
import { type Run, rowsOf, timed, times } from "./search-runs.ts";

/** All eight slots, from every mod, against a level 200 Steel Path Corrupted Heavy Gunner. */
export function gunnerRequest({ bestiary, mods }: Catalogue, bare: WeaponBuild): Request {
  const encounter = { ...USUAL_ENCOUNTER, level: 200, steelPath: true };
  const target = enemyTarget(bestiary, RULE_SETS.current, "corrupted-heavy-gunner", encounter);
  if (!target) throw new Error("The bestiary has no Corrupted Heavy Gunner");
  const build = withScenario(bare, { target, requireRange: false, requireCombo: false });
  return requestFor(build, poolOf(build, mods.map(atMaxRank)), {
    aim: { kind: "kill", targets: [target] },
  });
}

const quick = (request: Request, method: "oneAtATime" | "swap") =>
  timed(() => {
    const { found, evaluated } = runTask(questionOf(request), { method, outline: 0 });
    return { score: found?.score ?? 0, evaluated };
  });

export async function benchKillSearch(catalogue: Catalogue): Promise<Target[]> {
  const requests = catalogue.weapons
    .map((weapon) => newBuild(weapon))
    .filter((build) => !whyNotFillable(build))
    .map((build) => gunnerRequest(catalogue, build));

  let unproven = 0;
  const ours = requests.map((request) =>
    timed(() => {
      const { best, evaluated, isProven } = optimise(request);
      if (!isProven) unproven++;
      return { score: best?.score ?? 0, evaluated };
    }),
  );
  const [first, swapped] = (["oneAtATime", "swap"] as const).map((method) =>
    requests.map((request) => quick(request, method)),
  );

  console.log(
    `Time to kill a level 200 Steel Path Corrupted Heavy Gunner, ${requests.length} weapons, one core.\n`,
  );
  printTable(rowsOf(first, { "one at a time": first, "swap search": swapped, ours }));
  printTable(rowsOf(swapped, { "ours, over the swap search": ours }));

  const at = (runs: Run[], share: number) => percentile(times(runs), share);
  const proof = (name: string, share: number, atMost: number): Target => ({
    name: `kill time: proof, ${name}`,
    value: at(ours, share),
    unit: "ms",
    atMost,
    baseline: `${figure(at(swapped, share))} ms swap search`,
  });
  const hardest = requests[times(ours).indexOf(at(ours, 1))];
  return [
    {
      name: "kill time: first answer, 99th percentile",
      value: at(first, 0.99),
      unit: "ms",
      atMost: 50,
    },
    proof("median", 0.5, 500),
    proof("99th percentile", 0.99, 5000),
    { name: "kill time: not proven", value: unproven, unit: "", atMost: 0 },
    ...(await optimiserInBrowser(hardest.build)),
  ];
}
