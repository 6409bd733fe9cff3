/** Whether the best build by the expected time is also the best in the simulation. */
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { simulatedSeconds } from "#engine/fight/study.ts";
import { isLegal } from "#engine/loadout/fit.ts";
import { atMaxRank, equippedIn, freeSlots, swapSlots } from "#engine/loadout/loadout.ts";
import { optimise } from "#engine/optimiser/weapon/question.ts";
import type { Request } from "#engine/optimiser/weapon/request.ts";
import { hostOf, newBuild, type WeaponBuild } from "#engine/weapon/build.ts";
import { equip } from "#engine/weapon/gains.ts";
import { gunnerRequest } from "./kill-search.ts";
import { figure, printTable, type Target } from "./report.ts";

const WEAPONS = [
  ...[
    "Soma Prime",
    "Kuva Hek",
    "Braton Prime",
    "Amprex",
    "Ignis Wraith",
    "Rubico Prime",
    "Kuva Bramma",
  ],
  ...[
    "Tiberon Prime",
    "Dread",
    "Phantasma Prime",
    "Tigris Prime",
    "Acceltra Prime",
    "Lex Prime",
    "Kuva Nukor",
  ],
  ...["Akstiletto Prime", "Pyrana Prime", "Laetum", "Nikana Prime", "Gram Prime", "Kronen Prime"],
];

/** The winners of wfsim, another optimiser, against the same enemy. */
const OUTSIDE_WINNERS: Record<string, string[] | undefined> = {
  "Soma Prime": [
    ...["Malignant Force", "Primed Cryo Rounds", "Wildfire", "Galvanized Chamber"],
    ...["Hata-Satya", "Serration", "Vile Acceleration", "Vital Sense"],
  ],
  "Kuva Hek": [
    ...["Chilling Reload", "Toxic Barrage", "Scattering Inferno", "Critical Deceleration"],
    ...["Galvanized Hell", "Galvanized Savvy", "Primed Ravage", "Semi-Shotgun Cannonade"],
  ],
};

/** Runs of the fight. The verdict uses dice that the search has not seen. */
const RUNS = { screening: 16, shortlist: 400, verdict: 4000 };
const SHORTLIST = 20;

function secondsOf(build: WeaponBuild, runs: number, seed = 1): number {
  const { target } = build.scenario;
  return simulatedSeconds(
    build,
    target ? [target] : [],
    { least: runs, most: runs, pellets: 0 },
    seed,
  );
}

/** Replaces one mod, or swaps two slots, for as long as the simulation says that it helps. */
function simulatedSwapSearch(request: Request, from: WeaponBuild): WeaponBuild {
  const slots = freeSlots(from.weapon, request.build.loadout, "mod");
  const mods = request.owned.filter(({ mod }) => mod.effects.length > 0);
  const neighbours = slots
    .flatMap((slot) => [
      ...mods.map((item) => equip(from, slot, item)),
      ...slots
        .filter((other) => other > slot)
        .map((other) => ({ ...from, loadout: swapSlots(from.loadout, slot, other) })),
    ])
    .filter((build) => isLegal(hostOf(build), build.loadout));
  const fastest = (builds: WeaponBuild[], runs: number) =>
    builds
      .map((build) => ({ build, seconds: secondsOf(build, runs) }))
      .filter(
        ({ seconds }, index, all) => all.findIndex((other) => other.seconds === seconds) === index,
      )
      .sort((a, b) => a.seconds - b.seconds)
      .map(({ build }) => build);
  const [best] = fastest(
    [from, ...fastest(neighbours, RUNS.screening).slice(0, SHORTLIST)],
    RUNS.shortlist,
  );
  return best === from ? from : simulatedSwapSearch(request, best);
}

function compare(catalogue: Catalogue, name: string) {
  const weapon = catalogue.weaponNamed(name);
  const request = weapon && gunnerRequest(catalogue, newBuild(weapon));
  const ours = request && optimise(request).best?.build;
  const forDamage = request && optimise({ ...request, aim: { kind: "damage" } }).best?.build;
  if (!ours || !forDamage) throw new Error(`No build for ${name}`);

  const verdict = (build: WeaponBuild) => secondsOf(build, RUNS.verdict, 2);
  const [swapped] = [ours, forDamage]
    .map((start) => simulatedSwapSearch(request, start))
    .map((build) => ({ build, seconds: verdict(build) }))
    .sort((a, b) => a.seconds - b.seconds);
  const outside = OUTSIDE_WINNERS[name]?.reduce((build, modName, slot) => {
    const mod = catalogue.mods.find((other) => other.name === modName);
    if (!mod) throw new Error(`No mod is called ${modName}`);
    return equip(build, slot, atMaxRank(mod));
  }, request.build);
  const own = equippedIn(ours.loadout);
  return {
    name,
    ours: verdict(ours),
    swapped: swapped.seconds,
    outside: outside && verdict(outside),
    instead: equippedIn(swapped.build.loadout).filter((item) => !own.includes(item)),
  };
}

export function benchKillQuality(catalogue: Catalogue, weapons = WEAPONS): Target[] {
  const rows = weapons.map((name) => compare(catalogue, name));
  const behind = (ours: number, other: number) => 100 * (ours / other - 1);
  console.log(`Mean simulated seconds over ${RUNS.verdict} fights against the same enemy.\n`);
  printTable([
    ["", "ours", "simulated swap search", "ours is slower by", "it takes instead"],
    ...rows.map(({ name, ours, swapped, instead }) => [
      name,
      figure(ours),
      figure(swapped),
      `${behind(ours, swapped).toFixed(1)}%`,
      instead.map(({ mod }) => mod.name).join(", "),
    ]),
  ]);
  return [
    ...rows.flatMap(({ name, ours, outside }) =>
      outside
        ? {
            name: `${name}: our winner`,
            value: ours,
            unit: "s",
            atMost: outside,
            baseline: `${figure(outside)} s wfsim's`,
          }
        : [],
    ),
    {
      name: `slower than a simulated swap search, worst of ${rows.length}`,
      value: Math.max(0, ...rows.map(({ ours, swapped }) => behind(ours, swapped))),
      unit: "%",
      atMost: 3,
    },
  ];
}
