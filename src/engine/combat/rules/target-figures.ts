import type { RuleSetId, Target } from "#engine/model/enemies/target.ts";
import type { Layers } from "./common/rule-set.ts";
import { RULE_SETS } from "./rule-sets.ts";
import { type Weakness, weaknessesOf } from "./weaknesses.ts";

interface TargetFigures extends Layers {
  weaknesses: Record<"shield" | "health", Weakness[]>;
}

/** What the player is told about a target at its level. */
export function targetFigures(rules: RuleSetId, target: Target): TargetFigures {
  const defences = RULE_SETS[rules].defences(target);
  const { overguard, shield, health, armor } = defences;
  return {
    overguard,
    shield,
    health,
    armor,
    weaknesses: {
      shield: shield > 0 ? weaknessesOf(defences, "shield") : [],
      health: weaknessesOf(defences, "health"),
    },
  };
}
