import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { type AnyBuild, isUnitBuild } from "#engine/links/any-build.ts";
import type { Demand } from "#engine/model/constraints.ts";
import type { UnitFigure } from "#engine/unit/goals.ts";
import { STAT_RULES, type StatFigureId } from "#engine/weapon/stat-figures.ts";
import { STAT_LABELS } from "../game/stat-labels.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../unit/labels.ts";
import { formatFigure } from "../weapon/figures/format-figure.ts";
import { FIGURE_LABELS } from "../weapon/labels.ts";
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
