/** Each quantity that a case can ask for. The product works it out; this only knows where to ask. */

import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { comboMultiplier } from "#engine/combat/hit/formula.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import type { Layers } from "#engine/combat/rules/common/rule-set.ts";
import { armorFactor } from "#engine/combat/rules/current/defences.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { type DamageType, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { type Match, slotDrain } from "#engine/model/slots/drain.ts";
import {
  caseBuild,
  caseTarget,
  type MechanicsCase,
  typeNamed,
  type When,
} from "./mechanics-case.ts";
import { blastSplashOf, fixedDuel, hitOf, simulationOf, ticksOf } from "./mechanics-hit.ts";

/** For the checks that need a weapon though their case has none. */
const ANY_WEAPON = { damage: { Impact: 1 } };

export function measure(
  bestiary: Bestiary,
  one: MechanicsCase,
  quantity: string,
  when: When,
): unknown {
  const [name, detail] = quantity.split(".");
  const target = caseTarget(bestiary, one.enemy, when);
  const armed = { weapon: ANY_WEAPON, ...one };
  const build = withScenario(caseBuild(armed, when), { enemies: [target] });
  const { setup, totals, profile } = prepare(build, "dealt");
  const { attacks, stats } = weaponFiguresOf(build, name === "arsenal" ? "arsenal" : "dealt");
  const stat = (id: string) => stats.find((figure) => figure.id === id)?.value;
  const fixed = (...forced: DamageType[]) => fixedDuel(bestiary, armed, when, forced);
  const part = (when.part ?? "body") === "body" ? "body" : "head";
  const drain = (listed: number) =>
    slotDrain(listed, (["match", "wrong"].includes(when.slot ?? "") ? when.slot : "none") as Match);

  switch (name) {
    case "slotDrain":
      return drain(when.drain ?? 0);
    case "slotBonus":
      // The product writes an aura's bonus as a negative drain.
      return -drain(-Math.abs(when.drain ?? 0));
    case "comboMultiplier":
      return comboMultiplier(setup, totals);
    case "enemy":
      return CURRENT.defences(target)[detail as keyof Layers];
    case "armorFactor":
      return armorFactor(simulationOf(duelOf(build, target), when).foe.armor);
    case "hit":
      return hitOf(fixed(), when, detail ? typeNamed(detail) : undefined);
    case "hitFactor": {
      const duel = fixed();
      const [attack] = duel.profile.attacks;
      const { critMultiplierBonus } = simulationOf(duel, when).foe;
      return attack.factorAt(attack[part], when.tier ?? 0, critMultiplierBonus);
    }
    case "meanCritFactor":
      return profile.attacks[0].meanFactor();
    case "tick":
      return ticksOf(fixed(typeNamed(detail)), when)[0];
    case "tickCount":
      return ticksOf(fixed(typeNamed(detail)), when).length;
    case "blastSplash":
      return blastSplashOf(fixed("blast"), when);
    case "arsenal":
      if (detail === "critMultiplier") return stat(detail);
      if (detail === "total") return attacks[0].total.value;
      // The Arsenal lists no type that the weapon does not deal.
      return attacks[0].types.find(({ id }) => id === typeNamed(detail))?.value ?? 0;
    case "elements":
      return attacks[0].types
        .filter(({ id }) => STAT[id] >= FIRST_ELEMENT)
        .map(({ id }) => id[0].toUpperCase() + id.slice(1))
        .sort();
    case "procWeight":
      return duelOf(build, target).profile.attacks[0].types.procWeights[STAT[typeNamed(detail)]];
    case "critChance":
      return duelOf(build, target).profile.attacks[0][part].critChance;
    case "statusChance":
      return profile.attacks[0].statusChanceOf(when.mergedBeams ?? 1);
    case "multishot":
      return stat(name);
    case "reloadTime":
      return stat("reloadSeconds");
    default:
      throw new Error(`no quantity is called ${quantity}`);
  }
}
