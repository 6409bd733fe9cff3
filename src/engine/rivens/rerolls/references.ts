/** The few optimised builds that rolls are scored against. */

import { damageFigure } from "#engine/combat/hit/damage.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { makeMod } from "#engine/model/catalogue/defaults.ts";
import type { RivenClass, RivenStat } from "#engine/model/catalogue/rivens.ts";
import { atMaxRank, freeSlots, modsIn } from "#engine/model/slots/slots.ts";
import { subsetsOf } from "#engine/shared/lists.ts";
import { MAX_RANK, statsOfClass } from "../card/riven.ts";
import { effectsOf, RIVEN_KEY } from "../card/riven-mod.ts";
import { averageValue } from "../card/values.ts";
import { bestBuild } from "../gain/best-build.ts";
import type { RivenQuestion } from "../gain/question.ts";

export interface Reference {
  /** With its riven taken out. */
  build: WeaponBuild;
  /** Buffs that a card must have to use this build, because they replace a mod: Range replaces Primed Reach. */
  needs: string[];
}

/** Plain data, so that it outlives the worker that found it. */
export interface References {
  rivenClass: RivenClass;
  /** The figure of the best build with no riven. */
  without: number;
  builds: Reference[];
  /** The stats that can change the figure. */
  counted: string[];
}

/** One stat of a made-up riven, which pulls the best build one way. */
interface Pull {
  stat: RivenStat;
  /** Times the largest average that a layout gives it; negative for a curse. */
  size: number;
}

/** Pulling harder than any card can brings out the mods that two stats together would. */
const OVERPULL = { buff: 2.5, curse: -1.1 };
const USUAL = { buff: 0.8, curse: -0.8 };

const modsOf = ({ slots }: WeaponBuild) => modsIn(slots);

const withoutRiven = (build: WeaponBuild): WeaponBuild => ({
  ...build,
  slots: build.slots.map((item) => (item?.mod.key === RIVEN_KEY ? null : item)),
});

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

const standsIn = ({ effect, canBeBuff }: RivenStat, { constraints }: WeaponBuild) =>
  canBeBuff &&
  ((effect === "range" && constraints.requireRange) ||
    (effect === "comboSeconds" && constraints.requireCombo));

/**
 * First searches every mod for each stat alone. Then searches only the mods that those builds
 * used, which is ten times as quick, for each stat that changed the build and each pair of them.
 * Undefined where the weapon's damage is unknown.
 */
export function referencesOf(
  question: RivenQuestion,
  rivenClass: RivenClass,
  onProgress?: (done: number) => void,
): References | undefined {
  const { baseline, disposition } = question;
  const without = bestBuild(question);
  if (!without) return undefined;

  function probeOf(pulls: Pull[]) {
    const scale = { rivenClass, disposition, rank: MAX_RANK, cursed: true };
    const effects = pulls.flatMap(({ stat, size }) => {
      const average = averageValue(stat, { ...scale, buffCount: size > 0 ? 2 : 3 }, size < 0);
      return effectsOf(stat, average * Math.abs(size));
    });
    return makeMod({ key: RIVEN_KEY, name: "", rarity: "riven", effects });
  }
  const buildAround = (pulls: Pull[], mods = question.mods) =>
    withoutRiven(bestBuild({ ...question, mods }, probeOf(pulls))?.build ?? baseline);

  const blank = buildAround([]);
  // On the bare weapon too, since a mod of the best build may lock the stat.
  const matters = (pull: Pull) =>
    [baseline, blank].some((build) => {
      const [slot] = freeSlots(build.weapon, build.slots, "mod");
      return damageFigure(equip(build, slot, atMaxRank(probeOf([pull])))) !== damageFigure(build);
    });
  const stats = statsOfClass(question.rivens, rivenClass);
  const pulls = stats
    .flatMap((stat) => [
      ...(stat.canBeBuff ? [{ stat, size: OVERPULL.buff }] : []),
      ...(stat.canBeCurse ? [{ stat, size: OVERPULL.curse }] : []),
    ])
    .filter(matters);
  const standIns = stats
    .filter((stat) => standsIn(stat, baseline))
    .map((stat) => ({ stat, size: USUAL.buff }));

  const alone = pulls.map((pull, index) => {
    onProgress?.(index / pulls.length / 2);
    return { pull, build: buildAround([pull]) };
  });
  const [, ...moving] = distinct([{ pull: pulls[0], build: blank }, ...alone]);
  const used = [without.build, blank, buildAround(standIns), ...moving.map(({ build }) => build)];
  const mods = [...new Set(used.flatMap(modsOf))];
  const probes = upToPairs(
    moving.map(({ pull: { stat, size } }) => ({ stat, size: size > 0 ? USUAL.buff : USUAL.curse })),
  );
  const paired = subsetsOf(standIns).flatMap((group, index, { length }) =>
    probes.map((probe, step) => {
      onProgress?.((1 + (index + step / probes.length) / length) / 2);
      return {
        build: buildAround([...group, ...probe], mods),
        needs: group.map(({ stat }) => stat.id),
      };
    }),
  );
  return {
    rivenClass,
    without: without.value,
    builds: distinct([...moving.map(({ build }) => ({ build, needs: [] })), ...paired]),
    counted: [...pulls, ...standIns].map(({ stat }) => stat.id),
  };
}
