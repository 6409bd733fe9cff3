/** Status effects against a target that never dies and resists nothing. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { makeEnemy } from "#engine/model/catalogue/enemies.ts";
import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { type Target, USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { sum } from "#engine/shared/numbers.ts";
import { cadenceOf, meanInterval } from "../hit/cadence.ts";
import { engagementOf } from "../hit/engagement.ts";
import { tickShare } from "../hit/status.ts";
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

/** It has the scenario's faction and the usual head, and nothing else. */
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

/** With a target, what it is immune to is left out. */
export function statusReport(build: WeaponBuild): { rows: StatusRow[]; damagePerSecond: number } {
  const engagement = engagementOf(build, soleEnemy(build.scenario) ?? dummyFor(build));
  const { setup, totals, order } = engagement.prepared;
  const shot = new MeanShot(engagement, setup.rules.defences(engagement.target));
  shot.load(totals, totals, order);
  shot.meet({ ...UNEXPOSED, statusTypes: setup.statusTypes });
  const cadence = cadenceOf(setup, totals, engagement.combo);
  const { strengths } = cadence;
  const shotsPerSecond = 1 / meanInterval(cadence);
  const strengthPerSecond = (shotsPerSecond * sum(strengths)) / strengths.length;
  const [main] = shot.attacks;

  const rows = DAMAGE_TYPES.map((type, position) => ({
    type,
    chance: main.chanceOf(position),
    perSecond: shot.procs[position] * shotsPerSecond,
    damagePerSecond:
      shot.seedOf(position) *
      strengthPerSecond *
      tickShare(totals, position) *
      setup.rules.ticks(position, shot.longestScale).count,
  }))
    .filter((row) => row.perSecond > 0)
    .sort((a, b) => b.perSecond - a.perSecond);
  return { rows, damagePerSecond: sum(rows.map((row) => row.damagePerSecond)) };
}
