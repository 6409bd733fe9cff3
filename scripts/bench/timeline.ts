import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { CLASSIC } from "#engine/combat/rules/classic/rules.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { runMany } from "#engine/combat/simulation/study.ts";
import { expectedSeconds } from "#engine/combat/steady-state/kill-moment.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { accuracyOf, errorOf, isLong, type Sample, sampleFights } from "./accuracy.ts";
import { cpuMilliseconds, heldKilobytes, rateOf } from "./measure.ts";
import {
  figure,
  flatMemoryTarget,
  percentile,
  percentileOf,
  printTable,
  type Target,
} from "./report.ts";

const SEED = 2026;
const SAMPLED_WEAPONS = 100;

/** Against a level 200 Steel Path Corrupted Heavy Gunner. */
const BUILDS = {
  Soma_Prime: [
    "Malignant Force",
    "Primed Cryo Rounds",
    "Wildfire",
    "Galvanized Chamber",
    "Hunter Munitions",
    "Serration",
    "Point Strike",
    "Vital Sense",
  ],
  Kuva_Hek: [
    "Chilling Reload",
    "Toxic Barrage",
    "Scattering Inferno",
    "Critical Deceleration",
    "Galvanized Hell",
    "Galvanized Savvy",
    "Primed Ravage",
    "Point Blank",
  ],
  Braton_Prime: [
    "Stormbringer",
    "Malignant Force",
    "Thermite Rounds",
    "Galvanized Chamber",
    "Galvanized Aptitude",
    "Serration",
    "Speed Trigger",
    "Rifle Elementalist",
  ],
};

function benchFight(catalogue: Catalogue, id: string, names: string[]): Duel {
  const decoded = decodeWeapon(catalogue, { id, code: "~1~tcorrupted-heavy-gunner:200:s:0" });
  const target = decoded.ok && decoded.value.build.scenario.enemies[0];
  if (!decoded.ok || !target) throw new Error(`No fight for ${id}`);
  const slots = names.flatMap((name) =>
    catalogue.mods.filter((mod) => mod.name === name).map(atMaxRank),
  );
  return duelOf({ ...decoded.value.build, slots }, target);
}

function speedTarget(id: string, fight: Duel): Target {
  const simulation = new Simulation(fight);
  return {
    name: `hits and ticks simulated, ${id.replace("_", " ")}`,
    value: rateOf((call) => simulation.firstKill(SEED, call).instances),
    unit: "/s",
    atLeast: 1.5e6,
  };
}

function lengthTarget(fight: Duel): Target {
  const endless = new Simulation({
    ...fight,
    target: { ...fight.target, enemy: { ...fight.target.enemy, health: 1e15 } },
  });
  // The two lengths take turns, so that a slow spell of the machine falls on both alike.
  const turns = Array.from({ length: 200 }, (_, stream) =>
    [60, 600].map((seconds) => {
      const start = cpuMilliseconds();
      endless.firstKill(SEED, stream, seconds);
      return cpuMilliseconds() - start;
    }),
  );
  const [short, long] = [0, 1].map((length) => percentileOf(turns, length, 0.5));
  return {
    name: "time for a fight ten times as long",
    value: long / short,
    unit: "×",
    atMost: 12,
    baseline: `${figure(short)} ms for 60 s`,
  };
}

function memoryTarget(fight: Duel): Target {
  /** The most memory held at any of ten points during the runs. */
  const heldAt = (runs: number) => {
    let [most, calls] = [0, 0];
    runMany(fight, SEED, { least: runs, most: runs, pellets: 0 }, () => {
      if (++calls % (runs / 1000) !== 0) return;
      most = Math.max(most, heldKilobytes());
    });
    return most;
  };
  heldAt(2000);
  const [usual, tenfold] = [heldAt(2000), heldAt(20_000)];
  // Keeping one number for each run would already add 144 kB.
  return flatMemoryTarget(usual, tenfold, "2,000 runs");
}

function printWeakSpots(samples: Sample[]): void {
  const procs = (type: number) => (sample: Sample) =>
    sample.fight.profile.attacks.some(({ types }) => types.procWeights[type] > 0.15);
  const kinds: Record<string, (sample: Sample) => boolean> = {
    all: () => true,
    melee: ({ build }) => Boolean(build.weapon.melee),
    beams: ({ fight }) => fight.profile.isBeam,
    "under 10 shots": ({ shots }) => shots < 10,
    "over 60 s": ({ simulated }) => simulated > 60,
    "Heat procs": procs(STAT.heat),
    "Cold procs": procs(STAT.cold),
    shields: ({ fight }) => fight.defences.shield > 0,
    overguard: ({ fight }) => fight.defences.overguard > 0,
  };
  printTable([
    ["fights over 2 s", "count", "median error", "90th percentile"],
    ...Object.entries(kinds).map(([kind, matches]) => {
      const errors = samples.filter(isLong).filter(matches).map(errorOf);
      return [
        kind,
        String(errors.length),
        ...[0.5, 0.9].map((share) => `${(100 * percentile(errors, share)).toFixed(1)}%`),
      ];
    }),
  ]);
}

export async function benchTimeline(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const fights = Object.entries(BUILDS).map(
    ([id, names]) => [id, benchFight(catalogue, id, names)] as const,
  );
  const speed = [
    ...fights.map(([id, fight]) => speedTarget(id, fight)),
    lengthTarget(fights[0][1]),
    memoryTarget(fights[0][1]),
  ];

  const groups = sampleFights(catalogue, SEED, SAMPLED_WEAPONS);
  const samples = groups.flat();
  const accuracy = accuracyOf(groups);
  const classic = accuracyOf(sampleFights(catalogue, SEED, SAMPLED_WEAPONS / 4, CLASSIC));
  const microseconds =
    1e6 /
    rateOf((call) => {
      const { build, target } = samples[call % samples.length];
      return Number(expectedSeconds(duelOf(build, target)) >= 0);
    });
  console.log(
    `Expected against simulated time on ${accuracy.fights} fights of ${groups.length} weapons; one estimate takes ${figure(microseconds)} µs.`,
  );
  console.log(
    `Rank correlation among one weapon's builds, for the ${accuracy.rankedWeapons} weapons whose builds differ: median ${accuracy.medianCorrelation.toFixed(3)}, ` +
      `worst ${accuracy.worstCorrelation.toFixed(3)}, at least 0.95 on ${(100 * accuracy.shareAtTarget).toFixed(0)}%.`,
  );
  console.log(
    `Classic, on ${classic.fights} fights: mean correlation ${classic.meanCorrelation.toFixed(3)}, median error ${(100 * classic.medianError).toFixed(1)}%.\n`,
  );
  printWeakSpots(samples);

  return [
    ...speed,
    {
      name: "expected time: mean rank correlation",
      value: accuracy.meanCorrelation,
      unit: "",
      atLeast: 0.95,
    },
    {
      name: "expected time: median error over 2 s",
      value: 100 * accuracy.medianError,
      unit: "%",
      atMost: 10,
    },
  ];
}
