import type { Weapon } from "../catalogue/types.ts";
import type { RuleSetId } from "../enemy/target.ts";
import { withFight } from "../fight/opponent.ts";
import { openingMode } from "../links/find-weapon.ts";
import { newBuild, type WeaponBuild, withScenario } from "../weapon/build.ts";
import type { Fight } from "./fight.ts";
import { withPin } from "./pins.ts";

/** A weapon as the player first opens it: nothing is chosen yet, and the goal is a quick kill. */
export function freshBuild(
  weapon: Weapon,
  fight: Fight,
  rules: RuleSetId = "current",
): WeaponBuild {
  const bare = withPin(newBuild(weapon, openingMode(weapon)), "mode", false);
  return withFight(withScenario(bare, { goal: "kill", rules }), fight);
}
