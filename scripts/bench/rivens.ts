import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { variantsOf } from "#engine/rivens/card/families.ts";
import { makeRiven, rollableStats } from "#engine/rivens/card/riven.ts";
import { bareBuild, USUAL_GAIN_GOAL } from "#engine/rivens/gain/baseline.ts";
import { bestRiven } from "#engine/rivens/gain/best-riven.ts";
import { rivenGain } from "#engine/rivens/gain/gain.ts";
import { type RivenQuestion, rivenQuestionOf } from "#engine/rivens/gain/question.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { cpuMilliseconds } from "./measure.ts";
import { figure, percentileOf, printTable, type Target } from "./report.ts";

const EVERY = 20;

/** A usual good roll whose curse counts, so that the gain needs all three of its searches. */
function cardFor({ rivens }: RivenQuestion) {
  const [family] = rivens.families;
  const [curse = "criticalChance"] = rollableStats(rivens, family)
    .map(({ id }) => id)
    .filter((id) => id === "fireRate" || id === "attackSpeed");
  const damage = curse === "attackSpeed" ? "meleeDamage" : "damage";
  return makeRiven({
    family: family.name,
    buffs: [damage, "criticalDamage", "toxin"].map((stat) => ({ stat, roll: 1 })),
    curse: { stat: curse, roll: 1 },
  });
}

function measure(question: RivenQuestion) {
  const start = cpuMilliseconds();
  if (!rivenGain(question, cardFor(question))) return [];
  const gained = cpuMilliseconds();
  let likely = { at: 0, gain: 0 };
  const best = bestRiven(question, ({ gain }) => {
    likely = { at: cpuMilliseconds(), gain };
  });
  return {
    name: question.baseline.weapon.name,
    gain: gained - start,
    likely: likely.at - gained,
    proof: cpuMilliseconds() - gained,
    wasRight: likely.gain === best?.gain,
    isProven: best?.with.proven,
  };
}

export async function benchRivens(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const settings = { ...USUAL_GAIN_GOAL, rules: "current", burstWindow: 0 } as const;
  const runs = catalogue.rivens.families
    .filter((_, index) => index % EVERY === 0)
    .flatMap((family) => variantsOf(catalogue, family).at(-1) ?? [])
    .flatMap((weapon) =>
      measure(rivenQuestionOf(catalogue, bareBuild(weapon), settings, EVERYTHING)),
    );

  const at = (step: "gain" | "likely" | "proof", share: number) => percentileOf(runs, step, share);
  const steps = { gain: "Gain", likely: "Best riven, first answer", proof: "Best riven, proven" };
  printTable([
    [`CPU ms, ${runs.length} weapons`, "median", "90%", "slowest", ""],
    ...(["gain", "likely", "proof"] as const).map((step) => [
      steps[step],
      ...[0.5, 0.9, 1].map((share) => figure(at(step, share))),
      runs.find((run) => run[step] === at(step, 1))?.name ?? "",
    ]),
  ]);
  const share = (count: number) => (100 * count) / runs.length;
  const right = runs.filter(({ wasRight }) => wasRight).length;
  console.log(`The first answer was the best on ${right} of ${runs.length}.\n`);

  return [
    { name: "Gain, slowest", value: at("gain", 1), unit: "ms", atMost: 1000 },
    {
      name: "Best riven proven, slowest",
      value: at("proof", 1),
      unit: "ms",
      atMost: 3000,
      baseline: `${figure(at("likely", 1))} ms unproven`,
    },
    {
      name: "Best rivens proven",
      value: share(runs.filter(({ isProven }) => isProven).length),
      unit: "%",
      atLeast: 100,
    },
  ];
}
