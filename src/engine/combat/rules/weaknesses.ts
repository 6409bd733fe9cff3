import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import type { Defences } from "./common/rule-set.ts";

export interface Weakness {
  type: DamageType;
  /** Relative to what the layer takes from most types. */
  factor: number;
}

/** The types that a layer takes more or less of than usual, the most first. Health's include its armour. */
export function weaknessesOf(defences: Defences, layer: "shield" | "health"): Weakness[] {
  const taken = DAMAGE_TYPES.map((type, position) => ({
    type,
    amount:
      layer === "shield"
        ? defences.toShield(position)
        : defences.toHealth(position, defences.armor),
  })).filter(
    ({ type }, position) =>
      type !== "true" && !(layer === "shield" && defences.passesShield(position)),
  );
  // Tau has no modifier in any table, so it is the reference. If it deals nothing, the best type is.
  const usual =
    taken.find(({ type }) => type === "tau")?.amount ||
    Math.max(...taken.map(({ amount }) => amount));
  return taken
    .map(({ type, amount }) => ({ type, factor: amount / usual }))
    .filter(({ factor }) => Math.abs(factor - 1) > 0.005)
    .sort((a, b) => b.factor - a.factor);
}
