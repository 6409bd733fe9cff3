import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { RowId } from "#engine/combat/measure/compare.ts";
import type { UnitGoal } from "#engine/model/builds/unit-goals.ts";
import { isDamageGoal } from "#engine/model/builds/weapon-goals.ts";
import { describeKillTime } from "#ui/game/labels/describe-fight.ts";
import { formatDamage, formatFigure } from "#ui/game/labels/format-figure.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "#ui/game/labels/units.ts";
import { FIGURE_LABELS, GOAL_LABELS } from "#ui/game/labels/weapons.ts";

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
