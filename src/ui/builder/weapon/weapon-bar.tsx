import { useMemo } from "react";
import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { flipped } from "#engine/combat/measure/measure.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { type WeaponBuild, withFight } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, type Goal } from "#engine/model/builds/weapon-goals.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { bestFormaPlan } from "#engine/model/slots/forma.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { isEdited } from "#ui/game/builds/edited-mark.tsx";
import { playersFight } from "#ui/game/builds/open-weapon.ts";
import { scoreNow } from "#ui/game/builds/use-measured.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeGoal, describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import type { AutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { BuilderBar } from "../common/builder-bar.tsx";
import { GoalChange } from "../compare/goal-change.tsx";

/** Against another enemy, or for another goal, a build has neither gained nor lost. */
const isComparable = ({ scenario: one }: WeaponBuild, { scenario: other }: WeaponBuild) =>
  one.goal === other.goal && one.enemies === other.enemies;

/** A time past the longest fight is not shown, so nothing is measured against it. */
const isShown = (goal: Goal, score: number) =>
  goal !== "kill" || flipped(goal, score) <= FIGHT_SECONDS;

export function WeaponBar({ autoFill, onResults }: { autoFill: AutoFill; onResults(): void }) {
  const { catalogue } = useGame();
  const { build, previous, history, editScenario } = useEditor();
  const { weapon, mode, scenario, slots, polarities } = build;
  const { goal } = scenario;
  const score = isDamageKnown(build) ? scoreNow(build) : undefined;
  const before = score && previous && isComparable(previous, build) ? scoreNow(previous) : 0;
  const plan = useMemo(() => bestFormaPlan(weapon, slots, polarities), [weapon, slots, polarities]);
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
      change={
        isShown(goal, Math.min(before, score ?? 0)) && (
          <GoalChange goal={goal} gain={relativeChange(score ?? 0, before)} />
        )
      }
      isEdited={isEdited(build)}
      plan={weapon.slots[0].kind === "mod" ? plan : undefined}
      autoFill={autoFill}
      onResults={onResults}
    />
  );
}
