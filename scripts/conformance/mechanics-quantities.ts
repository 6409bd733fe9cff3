/** Each quantity that a case can ask for, read off the engine. */

import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { meanHitFactor, swingFactor } from "#engine/combat/hit/hit.ts";
import { prepare } from "#engine/combat/hit/setup.ts";
import { mergedStatusChance } from "#engine/combat/hit/status.ts";
import { type Layers, MICROSECONDS } from "#engine/combat/rules/common/rule-set.ts";
import { armorFactor } from "#engine/combat/rules/current/defences.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import {
  amplifier,
  BLAST_SPLASH,
  coldCritBonus,
  corrodedShare,
  HEAT_STRIP,
} from "#engine/combat/rules/current/statuses.ts";
import { duelOf, landedFactor } from "#engine/combat/simulation/duel.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { DAMAGE_TYPES, FIRST_ELEMENT, isDamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { USUAL_MAX_COMBO } from "#engine/model/items/counters.ts";
import { type Match, slotDrain } from "#engine/model/slots/drain.ts";
import { sum } from "#engine/shared/numbers.ts";
import {
  caseBuild,
  caseTarget,
  lowerKeys,
  type MechanicsCase,
  type When,
} from "./mechanics-case.ts";

function typeNamed(name = ""): number {
  const type = name.toLowerCase();
  if (!isDamageType(type)) throw new Error(`no damage type is called ${name}`);
  return STAT[type];
}

/** One hit of the case's weapon, on a target that already has the check's stacks. */
function scene(bestiary: Bestiary, one: MechanicsCase, when: When) {
  const stacks = lowerKeys(when.stacks);
  const target = caseTarget(bestiary, one.enemy, when);
  const armorShare = corrodedShare(stacks.corrosive ?? 0) * (1 - HEAT_STRIP[when.heatStep ?? 0]);
  const build = withScenario(caseBuild(one, when), { enemies: [target] });
  const fight = duelOf(build, target);
  const [attack] = fight.attacks;

  const landing = when.part && when.part !== "body" ? attack.head : attack.body;
  const factor = landedFactor(
    fight,
    attack,
    landing,
    when.tier ?? 0,
    coldCritBonus(stacks.cold ?? 0),
  );
  const heavy = prepare(build, "dealt", "heavy");
  const swing = when.heavy ? swingFactor(heavy.setup, heavy.totals) : 1;
  const seed =
    (attack.damage + attack.damagePerStatus * (when.statusTypes ?? 0)) *
    factor *
    swing *
    (when.mergedBeams ?? 1);
  const viral = amplifier(stacks.viral ?? 0);

  /** A simulated foe with nothing but the health and armour that the hit is to meet. */
  const foeFor = (shares: Float64Array) =>
    CURRENT.foe(
      {
        ...target,
        eximus: false,
        armorStrip: 1 - armorShare,
        enemy: { ...target.enemy, health: 1e12, shield: 0, overguard: 0 },
      },
      { ...fight, shares: [shares] },
    );

  function ticksOf(type: number): number[] {
    const foe = foeFor(fight.shares[0]);
    const ticks: number[] = [];
    // Ticks are compared before the burn's own strip, so each is scaled back to the armour it began with.
    const armorAtStart = armorFactor(foe.armor);
    foe.onTick = (_, damage) =>
      ticks.push((damage * viral * armorAtStart) / armorFactor(foe.armor));
    foe.afflict(type, 1, seed);
    foe.advance(600 * MICROSECONDS);
    return ticks;
  }
  const hitOf = (only?: number) =>
    foeFor(
      fight.shares[0].map((share, type) => (only === undefined || type === only ? share : 0)),
    ).hit(0, seed * viral, false, 0);

  return { build, fight, attack, factor, ticksOf, hitOf };
}

export function measure(
  bestiary: Bestiary,
  one: MechanicsCase,
  quantity: string,
  when: When,
): unknown {
  const [name, detail] = quantity.split(".");

  const defences = () => CURRENT.defences(caseTarget(bestiary, one.enemy));
  const drain = (listed: number) =>
    slotDrain(listed, (["match", "wrong"].includes(when.slot ?? "") ? when.slot : "none") as Match);
  switch (name) {
    case "slotDrain":
      return drain(when.drain ?? 0);
    case "slotBonus":
      return -drain(-Math.abs(when.drain ?? 0));
    case "comboMultiplier":
      return CURRENT.comboMultiplier(Math.min(USUAL_MAX_COMBO, CURRENT.comboLevel(when.hits ?? 0)));
    case "enemy":
      return defences()[detail as keyof Layers];
    case "armorFactor":
      return armorFactor(
        defences().armor *
          corrodedShare(lowerKeys(when.stacks).corrosive ?? 0) *
          (1 - HEAT_STRIP[when.heatStep ?? 0]),
      );
  }

  const { build, fight, attack, factor, ticksOf, hitOf } = scene(bestiary, one, when);
  const { attacks, stats } = weaponFiguresOf(build, name === "arsenal" ? "arsenal" : "dealt");
  const stat = (id: string) => stats.find((figure) => figure.id === id)?.value ?? Number.NaN;
  switch (name) {
    case "hit":
      return hitOf(detail ? typeNamed(detail) : undefined);
    case "hitFactor":
      return factor;
    case "meanCritFactor": {
      const { setup, totals } = prepare(
        withScenario(build, { headshotChance: Number(when.part === "head") }),
        "dealt",
      );
      return meanHitFactor(setup, setup.attacks[0], totals);
    }
    case "tick":
      return ticksOf(typeNamed(detail))[0];
    case "tickCount":
      return ticksOf(typeNamed(detail)).length;
    case "blastSplash":
      return BLAST_SPLASH * sum(ticksOf(STAT.blast)) * (lowerKeys(when.stacks).blast ?? 1);
    case "arsenal":
      if (detail === "critMultiplier") return stat(detail);
      return (
        [...attacks[0].types, attacks[0].total].find(({ id }) => id === detail.toLowerCase())
          ?.value ?? 0
      );
    case "elements":
      return DAMAGE_TYPES.filter((_, type) => type >= FIRST_ELEMENT && fight.shares[0][type] > 0)
        .map((type) => type[0].toUpperCase() + type.slice(1))
        .sort();
    case "procWeight":
      return attack.procWeights[typeNamed(detail)];
    case "critChance":
      return (when.part && when.part !== "body" ? attack.head : attack.body).critChance;
    case "statusChance":
      return mergedStatusChance(stat(name), when.mergedBeams ?? 1);
    case "multishot":
      return stat(name);
    case "reloadTime":
      return stat("reloadSeconds");
    default:
      throw new Error(`no quantity is called ${quantity}`);
  }
}
