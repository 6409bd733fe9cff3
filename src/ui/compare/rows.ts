import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { RowId } from "#engine/compare.ts";
import type { UnitGoal } from "#engine/unit/goals.ts";
import { isDamageGoal } from "#engine/weapon/goals.ts";
import { formatDamage } from "../game/format.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../unit/labels.ts";
import { formatFigure } from "../weapon/figures/format-figure.ts";
import { FIGURE_LABELS, GOAL_LABELS } from "../weapon/labels.ts";
import { describeKillTime } from "../weapon/target/describe.ts";

const isOfUnit = (id: RowId): id is `unit.${UnitGoal}` => id.startsWith("unit.");

export function describeRow(id: RowId): {
  label: MessageDescriptor;
  format(value: number): string;
} {
  if (isOfUnit(id)) {
    const goal = id.slice("unit.".length) as UnitGoal;
    return { label: UNIT_GOAL_LABELS[goal], format: (value) => formatUnitFigure(goal, value) };
  }
  if (id === "kill") return { label: msg`Time per kill`, format: describeKillTime };
  if (id === "statusDamage") return { label: msg`Damage over time`, format: formatDamage };
  if (isDamageGoal(id)) return { label: GOAL_LABELS[id], format: formatDamage };
  return { label: FIGURE_LABELS[id], format: (value) => formatFigure(id, value) };
}
