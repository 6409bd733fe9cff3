/** Mods that a player may want, although they do not improve the figure. */

import { equip } from "#engine/combat/measure/gains.ts";
import { mayFill } from "#engine/model/builds/build.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { refusal } from "#engine/model/slots/fit.ts";
import { bestFormaPlan } from "#engine/model/slots/forma.ts";
import { type Equipped, equippedIn, freeSlots } from "#engine/model/slots/slots.ts";

/** The first that is owned goes in. */
const MELEE_STAPLES = [
  { option: "requireRange", stat: "range", mods: ["Primed Reach", "Reach"] },
  { option: "requireCombo", stat: "comboSeconds", mods: ["Drifting Contact", "Body Count"] },
] as const satisfies { option: string; stat: Stat; mods: string[] }[];

/** For a player who owns no melee arcane that a fight triggers. This one needs only an ability cast. */
const SPARE_ARCANES = ["Melee Exposure"];

/** No exilus mod speeds a kill on most weapons, so one that eases their handling goes in. */
const SPARE_EXILUS = [
  "Ruinous Extension",
  "Sinister Reach",
  "Galvanized Acceleration",
  "Terminal Velocity",
  "Steady Hands",
  "Stabilizer",
];

/** Ability weapons have no combo of their own to keep, and companions keep none. */
export const takesStaples = ({ weapon }: WeaponBuild) =>
  weapon.tags.includes("Melee") &&
  weapon.category !== "companion" &&
  !weapon.tags.includes("POWER_WEAPON_LITE");

function withFirstOf(build: WeaponBuild, owned: readonly Equipped[], names: readonly string[]) {
  for (const item of names.flatMap((name) => owned.find(({ mod }) => mod.name === name) ?? [])) {
    const slot = freeSlots(build.weapon, build.slots, item.mod.slot).at(-1);
    if (
      slot !== undefined &&
      mayFill(build, item.mod.slot) &&
      !refusal(hostOf(build), build.slots, slot, item.mod)
    )
      return equip(build, slot, item);
  }
  return build;
}

/** Puts in the range and combo mods that the constraints require, unless a mod has that stat already. */
export function withStaples(build: WeaponBuild, owned: readonly Equipped[]): WeaponBuild {
  if (!takesStaples(build)) return build;
  return MELEE_STAPLES.reduce((current, { option, stat, mods }) => {
    const hasStat = equippedIn(current.slots).some((item) =>
      item.mod.effects.some(
        (effect) => effect.stat === stat && effect.value > 0 && effect.when.length === 0,
      ),
    );
    return current.constraints[option] && !hasStat ? withFirstOf(current, owned, mods) : current;
  }, build);
}

/** For the slots that the search left empty. An exilus mod is worth one more Forma at most. */
export function withSpares(found: WeaponBuild, owned: readonly Equipped[]): WeaponBuild {
  const build = withFirstOf(found, owned, SPARE_ARCANES);
  const full = withFirstOf(build, owned, SPARE_EXILUS);
  if (full === build) return build;
  const [before, after] = [build, full].map((own) =>
    bestFormaPlan(own.weapon, own.slots, own.polarities),
  );
  const most = Math.min(before.forma + 1, build.constraints.formaBudget ?? Infinity);
  return after.fits && after.forma <= most ? full : build;
}
