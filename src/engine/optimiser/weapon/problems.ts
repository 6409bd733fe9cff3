/** A question as the problems that together hold all of its builds, for a proof. */
import { duelOf } from "#engine/combat/hit/duel.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { isDamageGoal } from "#engine/model/builds/weapon-goals.ts";
import { modsOf } from "../search/problem.ts";
import { type Standing, solve } from "../search/proof.ts";
import type { Question } from "../search/question.ts";
import type { Problems } from "../search/tasks.ts";
import { namesElements } from "./demands.ts";
import { reachableOrders } from "./element-orders.ts";
import { killObjective } from "./kill-objective.ts";
import { damageObjective, type Objective, statObjective } from "./objectives.ts";
import { pairingFor } from "./pairing.ts";
import { weaponProblem } from "./problem.ts";
import type { Scope } from "./question.ts";
import { everyVariant, type Variant, variantOf } from "./variants.ts";

export const duelsOf = (build: WeaponBuild) =>
  build.scenario.enemies.map((enemy) => duelOf(build, enemy));

/** Made anew for each task, since it keeps notes that would make one task depend on another. */
export function objectiveOf({ build, ledger }: Variant): Objective {
  const { goal } = build.scenario;
  if (goal === "kill") return killObjective(ledger, duelsOf(build));
  return isDamageGoal(goal)
    ? damageObjective(ledger, goal)
    : statObjective(ledger, build.weapon, goal);
}

export const ordersOf = ({ ledger: { layout, choices, elementsOf } }: Variant) =>
  reachableOrders(
    layout,
    choices.flatMap(({ options }) => modsOf(options).map(elementsOf)),
  );

export function problemsOf(question: Question, scope: Scope = {}): Problems<WeaponBuild> {
  const { scenario, constraints } = question.build;
  const variants = (scope.isModsOnly ? [question.build] : everyVariant(question)).map((build) =>
    variantOf({ ...question, build }, scope),
  );
  const whole = (variant: Variant) => weaponProblem(variant, scope, objectiveOf(variant));
  const wholes = variants.map((variant) => () => whole(variant));
  // Damage figures have a bound that holds in every element order, which saves searching each.
  if (scenario.goal !== "kill" && !namesElements(constraints))
    return { outlines: wholes, parts: wholes };

  const ordered = variants.flatMap((variant) =>
    ordersOf(variant).map((order) => ({ variant, order })),
  );
  const parts = ordered.map(
    ({ variant, order }) =>
      () =>
        weaponProblem(variant, scope, objectiveOf(variant), pairingFor(variant.ledger, order)),
  );
  // One mod at a time seldom gets to a pair of elements, whose first half may do little alone.
  const paired = ordered
    .filter(({ order }) => order.length === 2)
    .map(({ variant, order }) => () => ({
      ...whole(variant),
      seed: pairingFor(variant.ledger, order).seed,
    }));
  return { outlines: [...wholes, ...paired], parts };
}

/** On this thread. For a kill, the score is one over the steady-state model's time. */
export const optimise = (
  question: Question,
  scope: Scope = {},
  onProgress?: (standing: Standing<WeaponBuild>) => void,
) => solve(problemsOf(question, scope), scope, onProgress);
