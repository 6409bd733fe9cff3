import { useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { isFigureKnown, isUnitFigureEdited, unitScore } from "#engine/combat/frames/figures.ts";
import { ABILITY_FIGURES, unitGoalsFor } from "#engine/model/builds/unit-goals.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "#ui/game/labels/units.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { StatusNote } from "../common/auto-fill/status.tsx";
import type { AutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { BuilderBar } from "../common/builder-bar.tsx";
import { useUnitEditor } from "../common/unit-editor.ts";

/** Nearly every frame mod trades one of these for another, so all four stay in view. */
function AbilityStats() {
  const { t } = useLingui();
  const { build } = useUnitEditor();
  const labels = {
    strength: t`Strength`,
    duration: t({ message: "Duration", context: "ability" }),
    efficiency: t`Efficiency`,
    range: t({ message: "Range", context: "ability" }),
  };
  return (
    <dl className="headline-stats">
      {ABILITY_FIGURES.map((id) => {
        const value = unitScore(build, id);
        return (
          <div key={id}>
            <dt>{labels[id]}</dt>
            <dd data-low={value < 1 - 1e-9}>{formatUnitFigure(id, value)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

export function UnitBar({ autoFill }: { autoFill: AutoFill }) {
  const { t } = useLingui();
  const { build, previous, editScenario } = useUnitEditor();
  const [showsStatus, setShowsStatus] = useState(false);
  const { unit } = build;
  const { goal } = build.scenario;
  const value = unitScore(build);
  const change = relativeChange(value, unitScore(previous ?? build, goal));

  return (
    <BuilderBar
      goals={unitGoalsFor(unit).map((id) => ({ value: id, label: t(UNIT_GOAL_LABELS[id]) }))}
      goal={goal}
      onGoal={(next) => editScenario({ goal: next })}
      text={isFigureKnown(build, goal) ? formatUnitFigure(goal, value) : undefined}
      change={change !== 0 && <Change value={change} />}
      isEdited={isUnitFigureEdited(build, goal)}
      build={build}
      autoFill={autoFill}
      onResults={() => setShowsStatus(true)}
    >
      {unit.abilities.length > 0 && <AbilityStats />}
      {showsStatus && (
        <Sheet title={t(UNIT_GOAL_LABELS[goal])} onClose={() => setShowsStatus(false)}>
          <StatusNote autoFill={autoFill} />
        </Sheet>
      )}
    </BuilderBar>
  );
}
