/** The builder's one button: the free ordinary slots, for the headline figure. */
import type { Stat } from "../effects/stats.ts";
import { isLegal } from "../loadout/fit.ts";
import { type Equipped, equippedIn, freeSlots, type Loadout } from "../loadout/loadout.ts";
import { isDamageKnown } from "../weapon/base-stats.ts";
import { hostOf, type WeaponBuild } from "../weapon/build.ts";
import { equip } from "../weapon/gains.ts";
import { poolFor } from "./vacancy.ts";
import { type Request, requestFor } from "./weapon/request.ts";
import type { WeaponStanding } from "./weapon/solver.ts";
import { vacancyOf } from "./weapon/variants.ts";

export interface ProvenFill {
  loadout: Loadout;
  score: number;
  /** What the one-at-a-time fill reached. */
  firstScore: number;
  /** The slots and the mods that the proof covers. */
  slots: number;
  poolSize: number;
}

export type FillProblem = "noFreeSlot" | "conflict" | "unknownDamage";

/** Those of `owned` that could go into a free ordinary slot. */
export const poolOf = (build: WeaponBuild, owned: readonly Equipped[]) =>
  poolFor(vacancyOf(requestFor(build, owned), build), owned);

/** No damage figure rewards these, but few melee players go without them. The first that is owned goes in. */
const MELEE_STAPLES = [
  { option: "requireRange", stat: "range", mods: ["Primed Reach", "Reach"] },
  { option: "requireCombo", stat: "comboSeconds", mods: ["Drifting Contact", "Body Count"] },
] as const satisfies { option: string; stat: Stat; mods: string[] }[];

/** Ability weapons have no combo of their own to keep, and companions keep none. */
export const takesStaples = ({ weapon }: WeaponBuild) =>
  weapon.tags.includes("Melee") &&
  weapon.category !== "companion" &&
  !weapon.tags.includes("POWER_WEAPON_LITE");

/** Puts in the range and combo mods that the scenario requires, unless a mod has that stat already. */
export function withStaples(build: WeaponBuild, owned: readonly Equipped[]): WeaponBuild {
  if (!takesStaples(build)) return build;
  return MELEE_STAPLES.reduce((current, { option, stat, mods }) => {
    const hasStat = equippedIn(current.loadout).some((item) =>
      item.mod.effects.some(
        (effect) => effect.stat === stat && effect.value > 0 && effect.when.length === 0,
      ),
    );
    const pool = poolOf(current, owned);
    const [staple] = mods.flatMap((name) => pool.find(({ mod }) => mod.name === name) ?? []);
    const slot = freeSlots(current.weapon, current.loadout, "mod").at(-1);
    return current.scenario[option] && !hasStat && staple && slot !== undefined
      ? equip(current, slot, staple)
      : current;
  }, build);
}

export function whyNotFillable(build: WeaponBuild): FillProblem | undefined {
  if (!isDamageKnown(build)) return "unknownDamage";
  if (!isLegal(hostOf(build), build.loadout)) return "conflict";
  return freeSlots(build.weapon, build.loadout, "mod").length === 0 ? "noFreeSlot" : undefined;
}

export function fillRequest(build: WeaponBuild, owned: readonly Equipped[]): Request {
  const start = withStaples(build, owned);
  // Everything sent to a worker is copied, so what cannot be used stays behind.
  return requestFor(start, poolOf(start, owned));
}

export const provenFill = (
  { build, owned }: Request,
  { best, firstScore }: WeaponStanding,
): ProvenFill => ({
  loadout: (best?.build ?? build).loadout,
  score: best?.score ?? 0,
  firstScore,
  slots: freeSlots(build.weapon, build.loadout, "mod").length,
  poolSize: owned.length,
});
