/** What status effects did in 2020. Procs are fractions, and what they do to the layers never wears off. */
import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { floor } from "#engine/shared/numbers.ts";
import type { Ticks } from "../common/rule-set.ts";

const SECONDS: Partial<Record<DamageType, number>> = { corrosive: 8, radiation: 12, void: 3 };
const USUAL_SECONDS = 6;

export const secondsOf = (type: number, durationScale: number) =>
  (SECONDS[DAMAGE_TYPES[type]] ?? USUAL_SECONDS) * durationScale;

/** One tick at once, then one a second. Blast did no damage. */
export const ticksOf = (type: number, durationScale: number): Ticks => ({
  delay: 0,
  count: type === STAT.blast || durationScale <= 0 ? 0 : 1 + floor(secondsOf(type, durationScale)),
});

/** Viral on health, and Heat on armour: the first whole proc halves it. */
export const halvedShare = (procs: number) => 1 - 0.5 * Math.min(1, procs);
export const armorShare = (corrosive: number, heat: number) =>
  0.75 ** corrosive * halvedShare(heat);
export const shieldShare = (magnetic: number) => 0.25 ** magnetic;
