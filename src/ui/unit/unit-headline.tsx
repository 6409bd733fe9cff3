import { useLingui } from "@lingui/react/macro";
import { SlidersVertical } from "lucide-react";
import { useState } from "react";
import { relativeChange } from "#engine/numbers.ts";
import { isFigureKnown, unitScore } from "#engine/unit/figures.ts";
import { ABILITY_FIGURES, unitGoalsFor } from "#engine/unit/goals.ts";
import { demandsOf } from "#engine/unit/reach.ts";
import { FillButton, FillStatus } from "../builds/fill-controls.tsx";
import { HeadlineFigure } from "../builds/headline-figure.tsx";
import { IconButton } from "../components/button.tsx";
import { useUnitEditor } from "./editor.ts";
import { DemandsSheet } from "./fill/demands-sheet.tsx";
import { describeDemand, useUnitFill } from "./fill/use-unit-fill.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "./labels.ts";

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

export function UnitHeadline() {
  const { t } = useLingui();
  const { build, previous, fill, editScenario } = useUnitEditor();
  const autoFill = useUnitFill();
  const [isAsking, setAsking] = useState(false);
  const { goal } = build.scenario;
  const value = unitScore(build);
  const demands = goal === "attack" ? [] : demandsOf(build, goal);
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
      <div className="headline-buttons">
        <IconButton
          icon={SlidersVertical}
          look={undefined}
          label={t`Minimums and Forma budget`}
          onClick={() => setAsking(true)}
        />
        <FillButton {...autoFill} />
      </div>
      {build.unit.abilities.length > 0 && <AbilityStats />}
      {demands.length > 0 && (
        <p className="headline-demands">
          {demands.map((demand) => describeDemand(demand, build)).join(" · ")}
        </p>
      )}
      <FillStatus {...autoFill} fill={fill} />
      {isAsking && <DemandsSheet onFill={autoFill.start} onClose={() => setAsking(false)} />}
    </section>
  );
}
