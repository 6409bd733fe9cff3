import { useMemo } from "react";
import { flipped } from "#engine/combat/measure.ts";
import { FIGHT_SECONDS } from "#engine/fight/duel.ts";
import { withFight } from "#engine/fight/opponent.ts";
import { bestFormaPlan } from "#engine/loadout/forma.ts";
import { relativeChange } from "#engine/numbers.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { sheetOf } from "#engine/weapon/figures.ts";
import { damageGoalsFor, type Goal } from "#engine/weapon/goals.ts";
import { useGame } from "../../game/use-game.ts";
import { describeGoal, describeGoalScore } from "../../weapon/describe-goal.ts";
import { useEditor } from "../../weapon/editor/editor.ts";
import { playersFight } from "../../weapon/editor/open-build.ts";
import { GoalChange } from "../../weapon/goal-change.tsx";
import { BuilderBar } from "../builder-bar.tsx";
import { isEdited } from "../edited-mark.tsx";
import type { AutoFill } from "../use-auto-fill.ts";
import { scoreNow } from "../use-measured.ts";

/** Against another enemy, or for another goal, a build has neither gained nor lost. */
const isComparable = ({ scenario: one }: WeaponBuild, { scenario: other }: WeaponBuild) =>
  one.goal === other.goal && one.enemies === other.enemies;

/** A time past the longest fight is not shown, so nothing is measured against it. */
const isShown = (goal: Goal, score: number) =>
  goal !== "kill" || flipped(goal, score) <= FIGHT_SECONDS;

export function WeaponBar({ autoFill, onResults }: { autoFill: AutoFill; onResults(): void }) {
  const { catalogue } = useGame();
  const { build, previous, history, editScenario } = useEditor();
  const { weapon, mode, scenario, loadout, polarities } = build;
  const { goal } = scenario;
  const score = isDamageKnown(build) ? scoreNow(build) : undefined;
  const before = score && previous && isComparable(previous, build) ? scoreNow(previous) : 0;
  const plan = useMemo(
    () => bestFormaPlan(weapon, loadout, polarities),
    [weapon, loadout, polarities],
  );
  const stats = useMemo(() => sheetOf(build, "dealt").stats.map(({ id }) => id), [build]);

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
