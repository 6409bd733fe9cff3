import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { perType } from "#engine/model/effects/damage-types.ts";
import { bodyOf, type Target } from "#engine/model/enemies/target.ts";
import type { Defences, RuleSet } from "../rules/common/rule-set.ts";
import { RULE_SETS } from "../rules/rule-sets.ts";
import type { HitProfile } from "./hit-profile.ts";
import { prepare } from "./prepare.ts";

/** One build against one enemy: what the simulation and the steady-state model both start from. */
export interface Duel {
  rules: RuleSet;
  target: Target;
  defences: Defences;
  profile: HitProfile;
}

export function duelOf(build: WeaponBuild, target: Target): Duel {
  const rules = RULE_SETS[build.scenario.rules];
  const defences = rules.defences(target);
  const { profile } = prepare(withScenario(build, { enemies: [target] }), "dealt", "normal", {
    body: bodyOf(target.enemy),
    catches: perType(defences.canCatch),
  });
  return { rules, target, defences, profile };
}
