import { withScenario } from "#engine/model/builds/build.ts";
import { chosenCombo, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { StanceCombo } from "#engine/model/catalogue/types.ts";
import { BODY, type BodyPart } from "#engine/model/enemies/body-parts.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { type Prepared, prepare } from "./setup.ts";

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
