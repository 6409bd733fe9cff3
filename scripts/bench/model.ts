/** How closely the steady-state model follows the simulation of whole fights: crowds, cycles and melee among them. */

import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { AIMS, canAim, FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { mainModes } from "#engine/model/items/modes.ts";
import { atMaxRank, isArcane } from "#engine/model/slots/slots.ts";
import { isOwnArcane, whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { Random } from "#engine/shared/random.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { accuracyOf, errorOf, plausibleBuild, randomTarget, type Timed } from "./accuracy.ts";
import { percentile, printTable, type Target } from "./report.ts";

const SEED = 8;
const WEAPONS = 100;
const BUILDS_PER_WEAPON = 10;
const HITS = 60_000;
/** Weapons with a gauge are few, and much used. */
const GAUGE_SHARE = 0.2;

/** Any stance, and one of the six arcanes that add most damage. */
function withExtras(start: WeaponBuild, { mods }: Catalogue, random: Random): WeaponBuild {
  return start.weapon.slots.reduce((build, { kind }, slot) => {
    if (kind !== "stance" && (!isArcane(kind) || isOwnArcane(kind))) return build;
    const offers = offersFor(build, slot, mods, scoreOf).slice(0, kind === "stance" ? Infinity : 6);
    return offers.length > 0 ? equip(build, slot, atMaxRank(random.pick(offers).mod)) : build;
  }, start);
}

function randomStart(catalogue: Catalogue, random: Random): WeaponBuild {
  const needsGauge = random.next() < GAUGE_SHARE;
  const modesOf = (weapon: WeaponBuild["weapon"]) =>
    mainModes(weapon).filter(({ gauge }) => gauge || !needsGauge);
  const weapon = random.pick(catalogue.weapons.filter((own) => modesOf(own).length > 0));
  const perks = weapon.tiers.map((tier) => random.between(0, tier.perks.length - 1));
  return withScenario<WeaponBuild>(
    { ...newBuild(weapon, random.pick(modesOf(weapon))), perks },
    {
      enemies: [randomTarget(catalogue, CURRENT, random)],
      crowd: random.pick(["alone", "pack", "pack", "horde"]),
      headshotChance: canAim(weapon) ? random.pick(Object.values(AIMS)) : 0,
    },
  );
}

/** One group for each weapon: its builds, in one fight. */
function sampleWholeFights(catalogue: Catalogue, seed: number, weapons: number): Timed[][] {
  const random = new Random(seed);
  const groups: Timed[][] = [];
  while (groups.length < weapons) {
    const start = randomStart(catalogue, random);
    if (whyNotFillable(start)) continue;
    const builds = Array.from({ length: BUILDS_PER_WEAPON }, () =>
      plausibleBuild(withExtras(start, catalogue, random), catalogue, random),
    );
    groups.push(
      builds.map((build) => ({
        build,
        simulated: timePerKill(build, { seed, hits: HITS }),
        expected: expectedTimePerKill(build),
      })),
    );
  }
  return groups;
}

/** Beyond the limit, the simulation gives the model's own figure. */
const isSimulated = ({ simulated }: Timed) => simulated < FIGHT_SECONDS;

const KINDS: Record<string, (build: WeaponBuild) => unknown> = {
  all: () => true,
  alone: ({ scenario }) => scenario.crowd === "alone",
  pack: ({ scenario }) => scenario.crowd === "pack",
  horde: ({ scenario }) => scenario.crowd === "horde",
  cycles: ({ mode }) => mode.gauge,
  melee: ({ weapon }) => weapon.melee,
  beams: ({ mode }) => mode.trigger === "held",
  explosions: ({ mode }) => mode.attacks.some(({ radial }) => radial),
};

export async function benchModel(): Promise<Target[]> {
  const groups = sampleWholeFights(loadCatalogue(), SEED, WEAPONS);
  printTable([
    ["", "fights", "rank correlation", "median error", "90th percentile"],
    ...Object.entries(KINDS).map(([kind, matches]) => {
      const own = groups.filter(([{ build }]) => matches(build));
      const errors = own.flat().filter(isSimulated).map(errorOf);
      return [
        kind,
        String(errors.length),
        accuracyOf(own).meanCorrelation.toFixed(3),
        ...[0.5, 0.9].map((share) => `${(100 * percentile(errors, share)).toFixed(1)}%`),
      ];
    }),
  ]);
  const { meanCorrelation, medianError } = accuracyOf(groups, isSimulated);
  return [
    {
      name: "whole fights: mean rank correlation",
      value: meanCorrelation,
      unit: "",
      atLeast: 0.95,
    },
    { name: "whole fights: median error", value: 100 * medianError, unit: "%", atMost: 5 },
  ];
}
