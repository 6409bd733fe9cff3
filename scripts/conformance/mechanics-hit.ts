/** A case's weapon fired in the product's simulation, with nothing left to chance. */

import { inRanks, type Layout } from "#engine/combat/crowd/layout.ts";
import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { MICROSECONDS } from "#engine/combat/rules/common/rule-set.ts";
import type { CurrentFoe } from "#engine/combat/rules/current/foe.ts";
import { armorLeft, HEAT_STRIP } from "#engine/combat/rules/current/statuses.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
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
export function simulationOf(duel: Duel, when: When, layout?: Layout) {
  const { battle } = new Simulation(duel, layout);
  const [form] = battle.forms;
  const foe = battle.arena.aimed as CurrentFoe;
  const stacks = lowerKeys(when.stacks);
  for (const type of ["viral", "cold"] as const) {
    for (let stack = 0; stack < (stacks[type] ?? 0); stack++)
      foe.afflict(STAT[type], 1, 0, form.profile, 1);
  }
  // The check gives the armour strip, so a Heat status that is being measured must not deepen it.
  foe.keepArmor(armorLeft(stacks.corrosive ?? 0, HEAT_STRIP[when.heatStep ?? 0]));
  foe.keepArmor = () => {};
  function fire(): number {
    foe.statusTypes = when.statusTypes ?? 0;
    return battle.volley.fire(form);
  }
  return { battle, foe, fire };
}

/** One hit's damage, or its part that is of one type. */
export function hitOf(duel: Duel, when: When, only?: DamageType): number {
  const { battle, fire } = simulationOf(duel, when);
  const [{ blow }] = battle.forms[0].parts;
  if (only) blow.load(blow.shares.map((share, type) => (type === STAT[only] ? share : 0)));
  return fire();
}

/** The damage of each tick of the status that one hit forces. */
export function ticksOf(duel: Duel, when: When): number[] {
  const { battle, fire } = simulationOf(duel, when);
  const ticks: number[] = [];
  battle.onTick = (damage) => ticks.push(damage);
  fire();
  battle.agenda.runUntil(FIGHT_SECONDS * MICROSECONDS);
  return ticks;
}

/** What a second enemy of the same kind takes, when the first dies with the check's Blast stacks. */
export function blastSplashOf(duel: Duel, when: When): number {
  const { battle, foe, fire } = simulationOf(duel, when, inRanks([1, 1], 1));
  for (let stack = 0; stack < (lowerKeys(when.stacks).blast ?? 1); stack++) fire();
  foe.hit(battle.forms[0].parts[0].blow, Number.MAX_SAFE_INTEGER ** 2, true);
  return battle.arena.tickBlows[STAT.blast].toNeighbours;
}
