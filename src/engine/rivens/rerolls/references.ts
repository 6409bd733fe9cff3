/** The few optimised builds that rolls are scored against. */

import { damageFigure } from "#engine/combat/hit/damage.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { atMaxRank, freeSlots, modsIn } from "#engine/model/slots/slots.ts";
import { subsetsOf } from "#engine/shared/lists.ts";
import { statsOfClass } from "../card/riven.ts";
import { withOtherRiven } from "../card/riven-mod.ts";
import { bestBuild, slotSavers } from "../gain/best-build.ts";
import { probeRiven, strongestEffects } from "../gain/probes.ts";
import type { RivenQuestion } from "../gain/question.ts";

export interface Reference {
  /** With its riven taken out. */
  build: WeaponBuild;
  /** Buffs that a card must have to use this build, because they replace a mod: Range replaces Primed Reach. */
  needs: string[];
}

/** Plain data, so that it outlives the worker that found it. */
export interface References {
  /** The figure of the best build with no riven. */
  without: number;
  builds: Reference[];
  /** The stats that can change the figure. */
  counted: string[];
}

/** One stat of a made-up riven. */
interface Probe {
  stat: RivenStat;
  isCurse: boolean;
  roll: number;
}

/** A roll beyond any real card's brings out the mods that two stats together would call for. */
const OVERSIZED_ROLL = { buff: 2.5, curse: 1.1 };
const USUAL_ROLL = 0.8;

const modsOf = ({ slots }: WeaponBuild) => modsIn(slots);

/** Drops every build that has the same mods as an earlier one. */
function distinct<Item extends { build: WeaponBuild }>(items: Item[]): Item[] {
  const keyOf = ({ build }: Item) =>
    `${modsOf(build)
      .map(({ key }) => key)
      .sort()}`;
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

const upToPairs = <Item>(items: Item[]) => [
  [],
  ...items.flatMap((item, at) => [[item], ...items.slice(0, at).map((other) => [other, item])]),
];

/**
 * First searches every mod for each stat alone. Then searches only the mods that those builds
 * used, which is ten times as quick, for each stat that changed the build and each pair of them.
 * Undefined where the weapon's damage is unknown.
 */
export function referencesOf(
  question: RivenQuestion,
  onProgress?: (done: number) => void,
): References | undefined {
  const { baseline, rivens } = question;
  const without = bestBuild(question);
  if (!without) return undefined;

  const rivenOf = (probes: Probe[]) =>
    probeRiven(
      probes.flatMap(({ stat, isCurse, roll }) => strongestEffects(question, stat, isCurse, roll)),
    );
  const buildAround = (probes: Probe[], mods = question.mods) =>
    withOtherRiven(bestBuild({ ...question, mods }, rivenOf(probes))?.build ?? baseline, null);

  const blank = buildAround([]);
  // On the bare weapon too, since a mod of the best build may lock the stat.
  const matters = (probe: Probe) =>
    [baseline, blank].some((build) => {
      const [slot] = freeSlots(build.weapon, build.slots, "mod");
      return damageFigure(equip(build, slot, atMaxRank(rivenOf([probe])))) !== damageFigure(build);
    });
  const stats = statsOfClass(rivens, rivens.families[0].rivenClass);
  const probes = stats
    .flatMap((stat) => [
      ...(stat.canBeBuff ? [{ stat, isCurse: false, roll: OVERSIZED_ROLL.buff }] : []),
      ...(stat.canBeCurse ? [{ stat, isCurse: true, roll: OVERSIZED_ROLL.curse }] : []),
    ])
    .filter(matters);
  const savers = slotSavers(question, stats).map((stat) => ({
    stat,
    isCurse: false,
    roll: USUAL_ROLL,
  }));

  const alone = probes.map((probe, index) => {
    onProgress?.(index / probes.length / 2);
    return { probe, build: buildAround([probe]) };
  });
  const [, ...changed] = distinct([{ probe: probes[0], build: blank }, ...alone]);
  const used = [without.build, blank, buildAround(savers), ...changed.map(({ build }) => build)];
  const mods = [...new Set(used.flatMap(modsOf))];
  const pairs = upToPairs(changed.map(({ probe }) => ({ ...probe, roll: USUAL_ROLL })));
  const paired = subsetsOf(savers).flatMap((group, index, { length }) =>
    pairs.map((pair, step) => {
      onProgress?.((1 + (index + step / pairs.length) / length) / 2);
      return {
        build: buildAround([...group, ...pair], mods),
        needs: group.map(({ stat }) => stat.id),
      };
    }),
  );
  return {
    without: without.value,
    builds: distinct([...changed.map(({ build }) => ({ build, needs: [] })), ...paired]),
    counted: [...probes, ...savers].map(({ stat }) => stat.id),
  };
}
