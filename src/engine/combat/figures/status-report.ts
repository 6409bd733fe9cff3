/** Status effects against a target that never dies and resists nothing. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { makeEnemy } from "#engine/model/catalogue/enemies.ts";
import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { type Target, USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { sum } from "#engine/shared/numbers.ts";
import { meanInterval, shotStrengths } from "../hit/cadence.ts";
import { duelOf } from "../hit/duel.ts";
import { RULE_SETS } from "../rules/rule-sets.ts";
import { MeanShot } from "../steady-state/mean-shot.ts";

const UNEXPOSED = { critChanceBonus: 0, critMultiplierBonus: 0, statusChanceFactor: 1 };

export interface StatusRow {
  type: DamageType;
  /** For one pellet or hit of the main attack. */
  chance: number;
  perSecond: number;
  damagePerSecond: number;
}

/** A target with the scenario's faction and the usual head, and no defences. */
function dummyFor({ scenario }: WeaponBuild): Target {
  const flat = [0, 1, 0, 1];
  const faction = {
    id: "",
    modifiers: DAMAGE_TYPES.map(() => 1),
    factionMod: scenario.faction ?? undefined,
    healthCurve: flat,
    shieldCurve: flat,
  };
  const { multiplier } = RULE_SETS[scenario.rules].usualHead;
  const enemy = makeEnemy({
    id: "",
    name: "",
    faction: "",
    health: 1,
    head: multiplier,
    headCrit: true,
  });
  return { ...USUAL_ENCOUNTER, enemy, isCustom: true, faction, weakness: faction, materials: {} };
}

/** Against a single enemy, the statuses that it is immune to are left out. */
export function statusReport(build: WeaponBuild): { rows: StatusRow[]; damagePerSecond: number } {
  const duel = duelOf(build, soleEnemy(build.scenario) ?? dummyFor(build));
  const { profile, rules } = duel;
  const shot = new MeanShot(duel);
  shot.sideEffects.lifeShots = Number.POSITIVE_INFINITY;
  shot.update();
  shot.meet({ ...UNEXPOSED, statusTypes: profile.setup.statusTypes });
  const strengths = shotStrengths(profile);
  const shotsPerSecond = 1 / meanInterval(profile);
  const strengthPerSecond = (shotsPerSecond * sum(strengths)) / strengths.length;
  const [main] = shot.attacks;
  const onEachStatus = profile.sideEffects.damageOnStatus * main.attack.faction;

  const rows = DAMAGE_TYPES.map((type, position) => ({
    type,
    chance: main.chanceOf(position),
    perSecond: shot.procs[position] * shotsPerSecond,
    damagePerSecond:
      shot.procDamage(position) *
        strengthPerSecond *
        profile.tickShares[position] *
        rules.ticks(position, profile.durationScale).count +
      shot.procs[position] * shotsPerSecond * onEachStatus,
  }))
    .filter((row) => row.perSecond > 0)
    .sort((a, b) => b.perSecond - a.perSecond);
  return { rows, damagePerSecond: sum(rows.map((row) => row.damagePerSecond)) };
}
