import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { ABILITY_FIGURES, type UnitGoal } from "#engine/model/builds/unit-goals.ts";
import { formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";
import { formatDamage } from "./format-figure.ts";
import { STAT_LABELS } from "./stats.ts";

export const UNIT_GOAL_LABELS: Record<UnitGoal, MessageDescriptor> = {
  health: STAT_LABELS.health,
  shield: STAT_LABELS.shield,
  armor: STAT_LABELS.armor,
  energy: STAT_LABELS.energy,
  sprint: STAT_LABELS.sprintSpeed,
  effectiveHealth: msg`Effective health`,
  shieldGate: msg`Shield gate`,
  strength: STAT_LABELS.abilityStrength,
  duration: STAT_LABELS.abilityDuration,
  efficiency: STAT_LABELS.abilityEfficiency,
  range: STAT_LABELS.abilityRange,
  attack: msg`Attack`,
};

export const isPercentFigure = (id: UnitGoal) =>
  (ABILITY_FIGURES as readonly string[]).includes(id);

export function formatUnitFigure(id: UnitGoal, value: number): string {
  if (isPercentFigure(id)) return formatPercent(value);
  if (id === "attack") return formatDamage(value);
  const seconds = formatNumber(value);
  if (id === "shieldGate") return t`${seconds} s`;
  return formatNumber(value, id === "sprint" ? 2 : 0);
}
