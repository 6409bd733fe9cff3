import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import { formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";

/** The data gives this many metres, or more, for a shot that passes through any number of bodies. */
const ENDLESS_PUNCH_THROUGH = 1000;

export function formatFigure(id: StatFigureId, value: number): string {
  if (id === "punchThrough" && value >= ENDLESS_PUNCH_THROUGH) return "∞";
  if (id === "critChance" || id === "statusChance") return formatPercent(value);
  return id === "critMultiplier" ? `${formatNumber(value)}×` : formatNumber(value);
}

/** One decimal, as the game prints it, until the number is too large for that to matter. */
export const formatDamage = (value: number) =>
  formatNumber(value, Math.abs(value) < 10_000 ? 1 : 0);
