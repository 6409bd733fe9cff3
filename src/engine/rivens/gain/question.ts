import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { isOfClass } from "#engine/model/slots/fit.ts";
import { slotTakes } from "#engine/model/slots/slots.ts";
import { dispositionOn, findFamily } from "../card/families.ts";
import { baselineOf, type GainSettings } from "./baseline.ts";

/** All that a riven's gain on one weapon depends on. It is copied to a worker, so it holds only what that weapon needs. */
export interface RivenQuestion {
  baseline: WeaponBuild;
  /** The mods of the weapon's class. */
  mods: readonly Mod[];
  inventory: Inventory;
  /** Its only family is the weapon's. */
  rivens: Rivens;
  disposition: number;
}

/** `build` gives the weapon, and its mode, perks, arcanes and buffs. */
export function rivenQuestionOf(
  catalogue: Catalogue,
  build: WeaponBuild,
  settings: GainSettings,
  inventory: Inventory,
): RivenQuestion {
  const { weapon } = build;
  const family = findFamily(catalogue, weapon.rivenFamily);
  return {
    baseline: baselineOf(catalogue, build, settings),
    mods: catalogue.mods.filter((mod) => slotTakes("mod", mod) && isOfClass(weapon, mod)),
    inventory,
    rivens: { ...catalogue.rivens, families: family ? [family] : [] },
    disposition: dispositionOn(catalogue, weapon, settings.rules),
  };
}

/** The same question with the time to kill as its goal, if it has an enemy. */
export function timedQuestion(question: RivenQuestion): RivenQuestion {
  const { baseline } = question;
  return baseline.scenario.enemies.length > 0
    ? { ...question, baseline: withScenario(baseline, { goal: "kill" }) }
    : question;
}
