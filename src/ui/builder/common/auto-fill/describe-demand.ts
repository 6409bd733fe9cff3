import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { STAT_RULES } from "#engine/combat/figures/stat-figures.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { Demand } from "#engine/model/builds/constraints.ts";
import type { UnitFigure } from "#engine/model/builds/unit-goals.ts";
import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import { formatFigure } from "#ui/game/labels/format-figure.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "#ui/game/labels/units.ts";
import { FIGURE_LABELS } from "#ui/game/labels/weapons.ts";
import { describeFormaBudget } from "./forma-field.tsx";

export function describeDemand(demand: Demand, build: AnyBuild): string {
  if (demand.kind === "forma") return describeFormaBudget(demand.budget);
  if (demand.kind === "element") {
    const name = i18n._(STAT_LABELS[demand.type]);
    return demand.isRequired ? t`With ${name}` : t`Without ${name}`;
  }
  if (isUnitBuild(build) && build.scenario.goal !== "attack") {
    const figure = demand.figure as UnitFigure;
    return `${i18n._(UNIT_GOAL_LABELS[figure])} ≥ ${formatUnitFigure(figure, demand.value)}`;
  }
  const figure = demand.figure as StatFigureId;
  const sign = STAT_RULES[figure].lessIsBetter ? "≤" : "≥";
  return `${i18n._(FIGURE_LABELS[figure])} ${sign} ${formatFigure(figure, demand.value)}`;
}
