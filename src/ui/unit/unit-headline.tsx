import { useLingui } from "@lingui/react/macro";
import { relativeChange } from "#engine/numbers.ts";
import { isFigureKnown, unitScore } from "#engine/unit/figures.ts";
import { unitGoalsFor } from "#engine/unit/goals.ts";
import { HeadlineFigure } from "../builds/headline-figure.tsx";
import { useUnitEditor } from "./editor.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "./labels.ts";

export function UnitHeadline() {
  const { t } = useLingui();
  const { build, previous, editScenario } = useUnitEditor();
  const { goal } = build.scenario;
  const value = unitScore(build);
  return (
    <section className="headline" aria-label={t`Result`}>
      <HeadlineFigure
        goals={unitGoalsFor(build.unit).map((id) => ({
          value: id,
          label: t(UNIT_GOAL_LABELS[id]),
        }))}
        goal={goal}
        onChange={(next) => editScenario({ goal: next })}
        text={isFigureKnown(build, goal) ? formatUnitFigure(goal, value) : undefined}
        change={relativeChange(value, unitScore(previous ?? build, goal))}
      />
    </section>
  );
}
