import { clamp } from "#engine/shared/numbers.ts";
import type { Assumptions, Preset } from "../effects/conditions.ts";

/** Counters that several mods can share. Their names are keys of `levels`. */
export const COUNTERS = { statusTypes: { min: 0, max: 16 }, combo: { min: 1, max: 13 } };

export type Counter = keyof typeof COUNTERS;

// Our convention: the game has no typical fight.
const COMBO_PRESETS: Record<Preset, number> = { none: 1, typical: 12, full: 13 };
/** Under the full preset, a squad brings the target up to this many. */
const FULL_STATUS_TYPES = 5;

export const comboLevel = ({ levels, preset }: Assumptions) =>
  clamp(levels.combo ?? COMBO_PRESETS[preset], COUNTERS.combo.min, COUNTERS.combo.max);

/** The fewest and the most status types on the target, whatever the build causes. */
export function statusTypeRange({ levels, preset }: Assumptions): [number, number] {
  const { max } = COUNTERS.statusTypes;
  const set = levels.statusTypes ?? (preset === "none" ? 0 : undefined);
  if (set !== undefined) return [Math.min(set, max), Math.min(set, max)];
  return [preset === "full" ? FULL_STATUS_TYPES : 0, max];
}

/** Venka Prime's combo goes one higher, but bonuses for each combo multiplier stop at 12. */
export const USUAL_MAX_COMBO = 12;

/** Each step of a sniper's combo takes three times the hits of the last. */
export const sniperComboHits = (minimum: number, step: number) =>
  step === 0 ? 0 : minimum * 3 ** (step - 1);
