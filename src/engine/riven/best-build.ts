/** The rivens' one door to the optimiser. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import { makeMod } from "../catalogue/defaults.ts";
import type { Mod } from "../catalogue/types.ts";
import type { Effect } from "../effects/effects.ts";
import { type Inventory, ownedOf } from "../inventory/inventory.ts";
import { isOfClass } from "../loadout/fit.ts";
import { atMaxRank, equippedIn, slotTakes } from "../loadout/loadout.ts";
import { poolOf, whyNotFillable, withStaples } from "../optimiser/auto-fill.ts";
import { beats, type Direction } from "../optimiser/problem.ts";
import type { Terms } from "../optimiser/proof.ts";
import { optimise, questionOf } from "../optimiser/weapon/question.ts";
import { type Aim, requestFor } from "../optimiser/weapon/request.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { equip } from "../weapon/gains.ts";

/** Plain data, for a worker. */
export interface Bench {
  baseline: WeaponBuild;
  mods: readonly Mod[];
  inventory: Inventory;
  aim: Aim;
}

/** Everything sent to a worker is copied, so the mods of other classes stay behind. */
export const benchOf = (
  { mods }: Pick<Catalogue, "mods">,
  baseline: WeaponBuild,
  inventory: Inventory,
  aim: Aim = { kind: "damage" },
): Bench => ({
  baseline,
  mods: mods.filter((mod) => slotTakes("mod", mod) && isOfClass(baseline.weapon, mod)),
  inventory,
  aim,
});

export interface Best {
  build: WeaponBuild;
  /** The figure, or one over the time to kill. */
  value: number;
  proven: boolean;
}

export const rivenIn = ({ loadout }: WeaponBuild) =>
  equippedIn(loadout).find(({ mod }) => mod.rarity === "riven")?.mod;

/** A melee riven with range or combo duration saves the slot of the mod for it, so each such kind has its own start. */
function byStart({ baseline, mods, inventory }: Bench, rivens: readonly Mod[]) {
  const owned = ownedOf(inventory, mods);
  const groups = new Map<string, { start: WeaponBuild; rivens: Mod[] }>();
  for (const riven of rivens) {
    const key = standInsOf(riven.effects).join();
    const group = groups.get(key) ?? {
      start: equip(withStaples(equip(baseline, 0, atMaxRank(riven)), owned), 0, null),
      rivens: [],
    };
    group.rivens.push(riven);
    groups.set(key, group);
  }
  return [...groups.values()];
}

const STAPLE_STATS = ["range", "comboSeconds"];

const standInsOf = (effects: readonly Effect[]) =>
  STAPLE_STATS.filter((stat) => effects.some((own) => own.stat === stat && own.value > 0));

function solveFrom(bench: Bench, start: WeaponBuild, rivens: readonly Mod[], terms: Terms) {
  const owned = [...poolOf(start, ownedOf(bench.inventory, bench.mods)), ...rivens.map(atMaxRank)];
  return optimise(
    requestFor(start, owned, { aim: bench.aim, mustUse: rivens[0]?.family, ...terms }),
  );
}

/** The best build with exactly one of these rivens, or with none if there are none. Undefined where the weapon's damage is unknown. */
export function bestAmong(bench: Bench, rivens: readonly Mod[], terms: Terms = {}) {
  const { baseline, inventory, mods } = bench;
  if (whyNotFillable(baseline)) return undefined;
  const groups =
    rivens.length > 0
      ? byStart(bench, rivens)
      : [{ start: withStaples(baseline, ownedOf(inventory, mods)), rivens: [] }];
  let best: Omit<Best, "proven"> | undefined;
  let proven = true;
  for (const group of groups) {
    const atLeast = best?.value ?? terms.atLeast;
    const { best: found, isProven } = solveFrom(bench, group.start, group.rivens, { ...terms, atLeast });
    if (found && (!best || beats(found.score, best.value)))
      best = { build: found.build, value: found.score };
    proven &&= isProven;
  }
  return best && { ...best, proven };
}

export const bestBuild = (bench: Bench, riven?: Mod, terms?: Terms): Best | undefined =>
  bestAmong(bench, riven ? [riven] : [], terms);

/** How the goal moves with each group of effects, in any build that may also have any of the others. */
export function directionsOf(bench: Bench, groups: readonly Effect[][]): Direction[] {
  const { baseline, inventory, mods, aim } = bench;
  const owned = ownedOf(inventory, mods);
  const probes = groups.map((effects, index) =>
    atMaxRank(makeMod({ key: `${index}`, name: "", family: `probe ${index}`, effects })),
  );
  const { choices, directions } = questionOf(
    requestFor(baseline, [...owned, ...probes], { aim }),
  ).outlines[0]();
  const options = choices.flatMap((choice) => choice.options);
  const staples = (build: WeaponBuild) => freeCount(withStaples(build, owned));
  const freeCount = ({ loadout }: WeaponBuild) => loadout.filter((item) => !item).length;
  return probes.map((probe) => {
    const adds = options.find((option) => option.mods[0] === probe)?.adds ?? [];
    const moved = directions.filter((_, total) => adds[total]);
    const savesSlot =
      standInsOf(probe.mod.effects).length > 0 &&
      staples(equip(baseline, 0, probe)) === staples(baseline);
    if (moved.includes("eitherWay")) return "eitherWay";
    return savesSlot || moved.includes("moreIsBetter") ? "moreIsBetter" : "ignored";
  });
}
