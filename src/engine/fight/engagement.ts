import type { StanceCombo } from "../catalogue/types.ts";
import type { Target } from "../enemy/target.ts";
import { BODY, type BodyPart } from "../weapon/body-parts.ts";
import { chosenCombo, type WeaponBuild, withScenario } from "../weapon/build.ts";
import { type Prepared, prepare } from "../weapon/setup.ts";

/** `first` is with a full magazine, and ends at the death. `inTurn` is one of many, and ends when the next can be shot. */
export type Meeting = "first" | "inTurn";

/** A build facing a target: where both the simulation and the expected time start from. */
export interface Engagement {
  prepared: Prepared;
  target: Target;
  body: BodyPart;
  combo: StanceCombo | undefined;
  isSniper: boolean;
  meeting: Meeting;
}

export const engagementOf = (
  build: WeaponBuild,
  target: Target,
  meeting: Meeting = "first",
): Engagement => ({
  meeting,
  prepared: prepare(withScenario(build, { enemies: [target] }), "dealt"),
  target,
  body: { ...BODY, multiplier: target.enemy.body },
  combo: build.mode.melee === "swing" ? chosenCombo(build) : undefined,
  isSniper: build.weapon.tags.includes("Sniper"),
});
