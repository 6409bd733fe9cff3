import { useDeferredValue, useMemo, useState } from "react";
import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { type WeaponBuild, withFight } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, type Goal } from "#engine/model/builds/weapon-goals.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { isEdited } from "#ui/game/builds/edited-mark.tsx";
import { playersFight } from "#ui/game/builds/open-weapon.ts";
import { scoreNow } from "#ui/game/builds/scores.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { GoalChange } from "#ui/game/figures/goal-change.tsx";
import {
  describeGoal,
  describeGoalRate,
  describeGoalScore,
} from "#ui/game/labels/describe-goal.ts";
import type { AutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { BuilderBar } from "../common/builder-bar.tsx";

/** A change is shown only between builds with the same goal, enemies and crowd. */
const isComparable = ({ scenario: one }: WeaponBuild, { scenario: other }: WeaponBuild) =>
  one.goal === other.goal && one.enemies === other.enemies && one.crowd === other.crowd;

/** The build's score, and its gain over the build before. The last time stays until the next is simulated. */
function useHeadline(build: WeaponBuild, previous: WeaponBuild | undefined) {
  const isKnown = isDamageKnown(build);
  const {
    value: [measured, before],
    isReady,
  } = useMeasured(
    (score) =>
      isKnown
        ? [score(build), previous && isComparable(previous, build) ? score(previous) : 0]
        : [0, 0],
    [build, previous],
  );
  const [lastTimed, setLastTimed] = useState(Number.NaN);
  if (!isKnown) return { score: undefined, gain: 0, isOutOfDate: false };
  if (!isReady) return { score: lastTimed, gain: 0, isOutOfDate: true };
  // If the worker has failed, the page does its work.
  const score = Number.isNaN(measured) ? scoreNow(build) : measured;
  if (build.scenario.goal === "kill" && !Object.is(score, lastTimed)) setLastTimed(score);
  return { score, gain: score && relativeChange(score, before), isOutOfDate: false };
}

export function WeaponBar({ autoFill, onResults }: { autoFill: AutoFill; onResults(): void }) {
  const { catalogue } = useGame();
  const { build, previous, history, editScenario } = useEditor();
  const { weapon, mode, scenario } = build;
  const { goal } = scenario;
  const { score, gain, isOutOfDate } = useHeadline(build, previous);

  // Only the closed list of goals needs them, so they come after the frame with the headline.
  const listed = useDeferredValue<WeaponBuild | null>(build, null);
  const stats = useMemo(
    () => (listed ? weaponFiguresOf(listed, "dealt").stats.map(({ id }) => id) : []),
    [listed],
  );

  async function choose(next: Goal): Promise<void> {
    if (next !== "kill" || scenario.enemies.length > 0) return editScenario({ goal: next });
    const fight = await playersFight(catalogue, scenario.rules, scenario);
    history.push(withFight(withScenario(history.present(), { goal: next }), fight));
  }

  return (
    <BuilderBar<Goal>
      goals={[...new Set<Goal>(["kill", ...damageGoalsFor(weapon, mode), ...stats, goal])].map(
        (value) => ({
          value,
          label: describeGoal(value),
        }),
      )}
      goal={goal}
      onGoal={choose}
      text={score === undefined ? undefined : describeGoalScore(goal, score)}
      isOutOfDate={isOutOfDate}
      aside={score === undefined ? undefined : describeGoalRate(goal, score, true)}
      change={<GoalChange goal={goal} gain={gain} score={score} />}
      isEdited={isEdited(build)}
      build={build}
      autoFill={autoFill}
      onResults={onResults}
    />
  );
}
