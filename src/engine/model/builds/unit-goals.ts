import { isCompanion, type Unit } from "../catalogue/units.ts";

export const ABILITY_FIGURES = ["strength", "duration", "efficiency", "range"] as const;

/** In the order of the Arsenal. */
export const UNIT_FIGURES = [
  "health",
  "shield",
  "armor",
  "energy",
  "sprint",
  "effectiveHealth",
  "shieldGate",
  ...ABILITY_FIGURES,
] as const;

export type UnitFigure = (typeof UNIT_FIGURES)[number];

/** `attack` is the damage of a companion's weapon. */
export type UnitGoal = UnitFigure | "attack";

const COMPANION_FIGURES = ["health", "shield", "armor", "effectiveHealth"] as const;

/** The shield gate of anything but a frame is unknown. */
export function figuresFor(unit: Unit): UnitFigure[] {
  if (isCompanion(unit)) return [...COMPANION_FIGURES];
  return UNIT_FIGURES.filter((figure) => figure !== "shieldGate" || unit.kind === "frame");
}

/** The first is the default. */
export function unitGoalsFor(unit: Unit): UnitGoal[] {
  if (isCompanion(unit)) return ["effectiveHealth", "health", "armor", "shield", "attack"];
  return [...new Set<UnitGoal>([...ABILITY_FIGURES, "effectiveHealth", ...figuresFor(unit)])];
}

/** The figures, starting with those that players most often build for. */
export const figuresByUse = (unit: Unit) => unitGoalsFor(unit).filter((goal) => goal !== "attack");
