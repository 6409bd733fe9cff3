import { useMemo } from "react";
import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { type WeaponBuild, withFight } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, type Goal } from "#engine/model/builds/weapon-goals.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { isEdited } from "#ui/game/builds/edited-mark.tsx";
import { playersFight } from "#ui/game/builds/open-weapon.ts";
import { scoreNow } from "#ui/game/builds/use-measured.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import {
  describeGoal,
  describeGoalRate,
  describeGoalScore,
} from "#ui/game/labels/describe-goal.ts";
import type { AutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { BuilderBar } from "../common/builder-bar.tsx";
import { GoalChange } from "../common/goal-change.tsx";

/** A change is shown only between builds with the same goal, enemies and crowd. */
const isComparable = ({ scenario: one }: WeaponBuild, { scenario: other }: WeaponBuild) =>
  one.goal === other.goal && one.enemies === other.enemies && one.crowd === other.crowd;

export function WeaponBar({ autoFill, onResults }: { autoFill: AutoFill; onResults(): void }) {
  const { catalogue } = useGame();
  const { build, previous, history, editScenario } = useEditor();
  const { weapon, mode, scenario } = build;
  const { goal } = scenario;
  const score = isDamageKnown(build) ? scoreNow(build) : undefined;
  const before = score && previous && isComparable(previous, build) ? scoreNow(previous) : 0;

  const stats = useMemo(() => weaponFiguresOf(build, "dealt").stats.map(({ id }) => id), [build]);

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
      aside={score === undefined ? undefined : describeGoalRate(goal, score)}
      change={<GoalChange goal={goal} gain={relativeChange(score ?? 0, before)} score={score} />}
      isEdited={isEdited(build)}
      build={build}
      autoFill={autoFill}
      onResults={onResults}
    />
  );
}
