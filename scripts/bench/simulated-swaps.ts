/** The plain way to a good build: try every change, and keep what the simulation says is faster. */

import { equip } from "#engine/combat/measure/gains.ts";
import { secondsByEnemy, timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { planForma } from "#engine/model/slots/forma.ts";
import { swapSlots } from "#engine/model/slots/slots.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import {
  isAllowedVariant,
  poolOf,
  variationsOf,
} from "#engine/optimiser/weapon/problem/variants.ts";

/** Two rounds narrow the changes down to `places`. Their seeds differ from Auto-fill's and from the verdict's. */
const ROUNDS = [
  { seed: 11, hits: 1000, places: 6 },
  { seed: 12, hits: 30_000, places: 2 },
];
const FINAL = { seed: 13, hits: 120_000 };

/** One function for each slot and each other choice, which lists the builds that differ from a given one there. */
function movesOf(question: Question): ((from: WeaponBuild) => WeaponBuild[])[] {
  const { weapon, slots } = question.build;
  const open = [...slots.keys()].filter((slot) => !slots[slot]);
  const ordinary = open.filter((slot) => weapon.slots[slot].kind === "mod");
  return [
    ...variationsOf(question).map(
      (edits) => (from: WeaponBuild) => edits.map((edit) => edit(from)),
    ),
    ...open.map(
      (slot) => (from: WeaponBuild) =>
        poolOf({ ...question, build: { ...from, slots } })
          .filter(({ mod }) => mod.slot === weapon.slots[slot].kind)
          .map((item) => equip(from, slot, item)),
    ),
    (from) =>
      ordinary.flatMap((one, index) =>
        ordinary
          .slice(index + 1)
          .map((other) => ({ ...from, slots: swapSlots(from.slots, one, other) })),
      ),
  ];
}

/** Searches the same choices as Auto-fill. A melee `question` already has its range and combo mods. */
export function simulatedSwapSearch(question: Question, start: WeaponBuild): WeaponBuild {
  const moves = movesOf(question);
  // The first round meets only the enemy that takes longest, or it would take minutes.
  const times = secondsByEnemy(start, FINAL);
  const enemies = [start.scenario.enemies[times.indexOf(Math.max(...times))]];
  let best = { build: start, seconds: timePerKill(start, FINAL) };
  for (let idle = 0, turn = 0; idle < moves.length; turn++, idle++) {
    const finalists = ROUNDS.reduce(
      (builds, { places, ...sample }, round) =>
        builds
          .map((build) => ({
            build,
            seconds: timePerKill(round === 0 ? withScenario(build, { enemies }) : build, sample),
          }))
          .sort((a, b) => a.seconds - b.seconds)
          .filter(({ seconds }, place, all) => seconds !== all[place - 1]?.seconds)
          .slice(0, places)
          .map(({ build }) => build),
      moves[turn % moves.length](best.build).filter(isAllowedVariant),
    );
    for (const build of finalists) {
      const seconds = timePerKill(build, FINAL);
      if (seconds >= best.seconds || !planForma(build.weapon, build.slots).fits) continue;
      [best, idle] = [{ build, seconds }, -1];
    }
  }
  return best.build;
}
