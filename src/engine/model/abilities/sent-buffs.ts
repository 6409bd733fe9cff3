/** Passes an ability's scaled or edited figures to its weapon buff or its exalted weapon. */

import { clamp, sum } from "#engine/shared/numbers.ts";
import { type ActiveBuff, activateBuff, MAX_BUFF_POWER } from "../builds/buffs.ts";
import type { CustomStat } from "../builds/custom-mod.ts";
import type { Buff, Weapon } from "../catalogue/types.ts";
import type { Ability, AbilityFigure } from "./ability.ts";
import type { Caster, ScaledAbility, ScaledFigure } from "./scaling.ts";

/** Maps each unedited figure to its edited and scaled value, or to nothing if the player deleted it. */
type Counterparts = Map<AbilityFigure, ScaledFigure | undefined>;

const isNamedAlike = (a: AbilityFigure, b: AbilityFigure) =>
  (a.label ?? a.field) === (b.label ?? b.field);

/** Figures have no ids, so they are matched by label, and renamed ones by field and unit. */
export function counterpartsOf(usual: Ability, { groups }: ScaledAbility): Counterparts {
  const sources = usual.groups.flatMap(({ figures }) => figures);
  const left = groups.flatMap(({ figures, isAugment }) => (isAugment ? [] : figures));
  const found: Counterparts = new Map();
  const tests: ((source: AbilityFigure, figure: AbilityFigure) => boolean)[] = [
    isNamedAlike,
    (source, figure) => source.field === figure.field && source.unit === figure.unit,
  ];
  for (const isIt of tests) {
    for (const source of sources.filter((own) => !found.get(own))) {
      const at = left.findIndex(({ figure }) => isIt(source, figure));
      found.set(source, at < 0 ? undefined : left.splice(at, 1)[0]);
    }
  }
  return found;
}

/** `stat` is 1 at 100%. Links hold a power to one decimal. */
export const buffAt = (buff: Buff, stat: number): ActiveBuff => ({
  ...activateBuff(buff),
  power: clamp(Math.round(stat * 1000) / 10, 0, MAX_BUFF_POWER),
});

export interface SentBuff extends ActiveBuff {
  /** Extra stats that make up the difference where edits changed the buff's figures unequally. */
  corrections: CustomStat[];
  /** False if the buff depends on none of the ability's figures, so that edits cannot change it. */
  followsFigures: boolean;
}

/** The buff at the strength or duration that reproduces the figures after the Helminth, caps and edits. */
export function sentBuff(buff: Buff, caster: Caster, figures: Counterparts): SentBuff {
  const unit = buff.power?.unit;
  if (unit !== "strength" && unit !== "duration")
    return { ...activateBuff(buff), corrections: [], followsFigures: false };
  const wanted = buff.effects.flatMap(({ stat, perPower }) => {
    const source = [...figures.keys()].find(
      (own) =>
        own.unit === "%" && own.scale === unit && Math.abs(perPower * 1e4 - own.value) < 1e-6,
    );
    const scaled = source && figures.get(source);
    return scaled ? { stat, perPower, equivalent: scaled.value / source.value } : [];
  });
  const [first] = wanted;
  const active = buffAt(buff, first?.equivalent ?? caster[unit]);
  const corrections = wanted
    .filter(({ equivalent }) => Math.abs(equivalent - first.equivalent) > 1e-6)
    .map(({ stat, perPower, equivalent }) => ({
      stat,
      value: Math.round(perPower * (equivalent * 100 - active.power) * 1e4) / 1e4,
    }));
  return { ...active, corrections, followsFigures: wanted.length > 0 };
}

/** The ability figure that is an exalted weapon's damage, unedited and as scaled. */
export function damageFigureOf({ modes }: Weapon, figures: Counterparts) {
  const scaling = [...figures.keys()].filter(({ scale }) => scale === "strength");
  const damage = sum(modes[0].attacks[0].damage);
  // Razorwing has a damage figure for each of its weapons.
  const usual = scaling.find(({ value }) => Math.abs(value - damage) < 0.5) ?? scaling[0];
  const scaled = usual && figures.get(usual);
  return scaled && { usual, scaled };
}
