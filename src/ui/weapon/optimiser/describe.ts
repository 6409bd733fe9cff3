import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { Aim, Extra } from "#engine/optimiser/weapon/request.ts";
import type { Constraint } from "#engine/optimiser/weapon/wishes.ts";
import { STAT_RULES } from "#engine/weapon/stat-figures.ts";
import { formatDamage } from "../../game/format.ts";
import type { GameNames } from "../../game/names.ts";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { describeFormaBudget } from "../../optimiser/forma-field.tsx";
import { formatFigure } from "../figures/format-figure.ts";
import { FIGURE_LABELS } from "../labels.ts";
import { describeKillTime } from "../target/describe.ts";

export const EXTRA_LABELS: Record<Extra, MessageDescriptor> = {
  exilus: msg`Exilus`,
  arcanes: msg`Weapon arcanes`,
  frameArcanes: msg`Your own arcanes`,
  stance: msg`Stance`,
  bonusElement: msg`Bonus element`,
  perks: msg`Incarnon perks`,
};

export function describeFigure(aim: Aim, value: number): string {
  if (aim.kind === "kill") return describeKillTime(value);
  return aim.kind === "stat" ? formatFigure(aim.stat, value) : formatDamage(value);
}

export function describeConstraint(constraint: Constraint, names: GameNames): string {
  switch (constraint.kind) {
    case "pinned":
    case "excluded": {
      const name = names.mod(constraint.mod);
      return constraint.kind === "pinned" ? t`Keep ${name}` : t`Without ${name}`;
    }
    case "required":
    case "forbidden": {
      const name = i18n._(STAT_LABELS[constraint.type]);
      return constraint.kind === "required" ? t`With ${name}` : t`Without ${name}`;
    }
    case "minimum": {
      const { stat, value } = constraint;
      return `${i18n._(FIGURE_LABELS[stat])} ${STAT_RULES[stat].lessIsBetter ? "≤" : "≥"} ${formatFigure(stat, value)}`;
    }
    case "forma":
      return describeFormaBudget(constraint.budget);
    case "noFactionMods":
      return t`No faction mods`;
    default:
      return t`Only my mods`;
  }
}
