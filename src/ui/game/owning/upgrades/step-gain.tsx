import { t } from "@lingui/core/macro";
import { isTimed, scoreBefore } from "#engine/optimiser/upgrades/upgrades.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { describeGoalChange } from "../../figures/goal-change.tsx";
import { describeGoalScore } from "../../labels/describe-goal.ts";
import type { Help } from "./suggestions.ts";

/** The gain, and the figures before and after. A fight that outlasts the simulation has only one. */
export function describeStepGain({ weapon, upgrade }: Help) {
  const { goal } = weapon.question.build.scenario;
  const { gain, score } = upgrade;
  const after = describeGoalScore(goal, score);
  if (goal === "kill" && !isTimed(score)) {
    const factor = formatNumber(1 + gain, 1);
    return { change: t`About ${factor}× as fast`, scores: [after] };
  }
  return {
    change: describeGoalChange({ goal, gain, score }),
    scores: [describeGoalScore(goal, scoreBefore(upgrade)), after],
  };
}

export function StepGain({ help }: { help: Help }) {
  const {
    change,
    scores: [first, second],
  } = describeStepGain(help);
  return (
    <span className="suggestion-gain">
      {change && (
        <span className="change" data-tone="good">
          {change}
        </span>
      )}
      <span className="hint">
        <span>{first}</span> {second && <span>→ {second}</span>}
      </span>
    </span>
  );
}
