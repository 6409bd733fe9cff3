/** A case's weapon fired in the product's simulation, with nothing left to chance. */

import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { MICROSECONDS } from "#engine/combat/rules/common/rule-set.ts";
import type { CurrentFoe } from "#engine/combat/rules/current/foe.ts";
import { armorLeft, HEAT_STRIP } from "#engine/combat/rules/current/statuses.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import {
  caseBuild,
  caseTarget,
  lowerKeys,
  type MechanicsCase,
  type When,
} from "./mechanics-case.ts";

const ENDLESS_HEALTH = 1e12;

/** Effects that would bring back chance, or make one shot differ from the next. */
const UNFIXED = /crit(tier)?chance|statuschance|multishot|^slashon|onimpact$|shotdamage$/i;

/** One pellet of the check's critical tier, which causes only the `forced` statuses. */
export function fixedDuel(
  bestiary: Bestiary,
  one: MechanicsCase,
  when: When,
  forced: DamageType[] = [],
): Duel {
  const fixed = <Item extends { effects: object }>(item: Item) => ({
    ...item,
    effects: Object.fromEntries(Object.entries(item.effects).filter(([id]) => !UNFIXED.test(id))),
  });
  const weapon = one.weapon && {
    ...one.weapon,
    critChance: when.tier ?? 0,
    statusChance: 0,
    pellets: when.mergedBeams ?? 1,
    forcedProcs: forced,
  };
  const build = caseBuild(
    { ...one, weapon, mods: one.mods?.map(fixed), buffs: one.buffs?.map(fixed) },
    when,
  );
  // A case's hits land on health.
  const target = caseTarget(bestiary, one.enemy, when);
  const enemy = { ...target.enemy, health: ENDLESS_HEALTH, shield: 0, overguard: 0 };
  return duelOf(build, { ...target, enemy, eximus: false });
}

/** The simulation, with its enemy in the state that the check describes. */
export function simulationOf(duel: Duel, when: When) {
  const simulation = new Simulation(duel);
  const foe = simulation.foe as CurrentFoe;
  const stacks = lowerKeys(when.stacks);
  for (const type of ["viral", "cold"] as const)
    for (let stack = 0; stack < (stacks[type] ?? 0); stack++) foe.afflict(STAT[type], 1, 0);
  // The check gives the armour strip, so a Heat status that is being measured must not deepen it.
  foe.keepArmor(armorLeft(stacks.corrosive ?? 0, HEAT_STRIP[when.heatStep ?? 0]));
  foe.keepArmor = () => {};
  function fire(): number {
    foe.statusTypes = when.statusTypes ?? 0;
    return simulation.fire(0);
  }
  return { foe, fire };
}

/** Changes the damage types of the duel's main attack. */
export function withShares(duel: Duel, shareOf: (type: DamageType, share: number) => number) {
  const [shares] = duel.profile.shares;
  shares.set(shares.map((share, type) => shareOf(DAMAGE_TYPES[type], share)));
  return duel;
}

/** The damage of each tick of the status that one hit forces. */
export function ticksOf(duel: Duel, when: When): number[] {
  const { foe, fire } = simulationOf(duel, when);
  const ticks: number[] = [];
  foe.onTick = (_, damage) => ticks.push(damage);
  fire();
  foe.advance(FIGHT_SECONDS * MICROSECONDS);
  return ticks;
}

/** What a second enemy of the same kind takes, when the first dies with the check's Blast stacks. */
export function blastSplashOf(duel: Duel, when: When): number {
  const { foe, fire } = simulationOf(duel, when);
  for (let stack = 0; stack < (lowerKeys(when.stacks).blast ?? 1); stack++) fire();
  foe.hit(0, Number.MAX_SAFE_INTEGER ** 2, true);
  const blast = withShares(duel, (type) => Number(type === "blast"));
  return simulationOf(blast, {}).foe.hit(0, foe.blastSplash, false);
}
