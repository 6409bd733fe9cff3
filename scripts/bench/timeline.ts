import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { runMany } from "#engine/combat/simulation/study.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { cpuMilliseconds, heldKilobytes, rateOf } from "./measure.ts";
import { figure, flatMemoryTarget, percentileOf, type Target } from "./report.ts";

const SEED = 2026;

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

export async function benchTimeline(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const fights = Object.entries(BUILDS).map(
    ([id, names]) => [id, benchFight(catalogue, id, names)] as const,
  );
  return [
    ...fights.map(([id, fight]) => speedTarget(id, fight)),
    lengthTarget(fights[0][1]),
    memoryTarget(fights[0][1]),
  ];
}
