import type { Weapon } from "../catalogue/types.ts";
import type { Fight } from "../enemies/fight.ts";
import type { RuleSetId } from "../enemies/target.ts";
import { openingMode } from "../items/modes.ts";
import { withScenario } from "./build.ts";
import { withConstraints } from "./constraints.ts";
import { withPin } from "./pins.ts";
import { newBuild, type WeaponBuild, withFight } from "./weapon-build.ts";

/** A weapon as the player first opens it: nothing is chosen yet, and the goal is a quick kill. */
export function freshBuild(
  weapon: Weapon,
  fight: Fight,
  rules: RuleSetId = "current",
): WeaponBuild {
  const bare = withPin(newBuild(weapon, openingMode(weapon)), "mode", false);
  // Range earns its slot in a crowd, and the fight has no pause for a combo to outlast.
  const open = weapon.melee
    ? withConstraints(bare, { requireRange: false, requireCombo: false })
    : bare;
  return withFight(withScenario(open, { goal: "kill", rules }), fight);
}
