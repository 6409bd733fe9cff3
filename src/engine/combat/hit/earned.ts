/** The bonuses that a fight itself earns. The simulation counts their stacks, and the steady-state model their means. */

import type { Switch } from "#engine/model/effects/conditions.ts";
import { isSwitch, type Situation } from "#engine/model/effects/conditions.ts";
import { isDamageType } from "#engine/model/effects/damage-types.ts";
import {
  contributionsOf,
  controlKey,
  type Effect,
  type Source,
} from "#engine/model/effects/effects.ts";
import { STAT, type Stat, statKind, type Totals } from "#engine/model/effects/stats.ts";
import { eventOf, type Trigger } from "#engine/model/effects/triggers.ts";
import { lesser } from "#engine/shared/numbers.ts";

/** The events that a fight produces, each with the cases that it can tell apart. A status has one for each type. */
const CASES: Partial<Record<Trigger["event"], readonly Trigger["only"][]>> = {
  shot: [],
  hit: [
    "critical",
    "nonCritical",
    "noCritOrStatus",
    "withStatus",
    "headshot",
    "eximusHeadshot",
    "burstOfHeadshots",
    "weakPoint",
    "weakPointStreak",
    "direct",
    "fullBurst",
    "punchThrough",
    "lightAttack",
    "heavyAttack",
    "slam",
    "targetElectrified",
  ],
  status: [],
  throw: [],
  comboFinished: [],
  kill: [
    "headshot",
    "weakPoint",
    "heavyAttack",
    "notBySlam",
    "threeColdStacks",
    "within5Metres",
    "blastDamage",
  ],
  reload: ["fromEmpty", "eachShell"],
};

/** States that are read from the target or the weapon before each hit. */
const LIVE_STATES = [
  "targetBurning",
  "targetFrozen",
  "targetElectrified",
  "targetUndamaged",
  "targetBelowHalfHealth",
  "targetUnder3StatusTypes",
  "perColdStack",
  "firstShot",
  "lastShot",
  "sniperCombo",
] as const satisfies readonly Switch[];

export type LiveState = (typeof LIVE_STATES)[number];

/** What one stack adds to one stat, and the most that all stacks can. */
export interface Gain {
  stat: Stat;
  /** The stat's place in the totals, and whether it is kept there as a logarithm. */
  position: number;
  multiplies: boolean;
  perStack: number;
  cap: number;
}

export function addGain(totals: Totals, gain: Gain, stacks: number): void {
  const value = lesser(gain.cap, gain.perStack * stacks);
  totals[gain.position] += gain.multiplies ? Math.log1p(Math.max(value, -0.999)) : value;
}

/** One counter of stacks. */
export interface Earned {
  /** The same in every form of the weapon. */
  key: string;
  source: Source;
  condition: Switch;
  /** Absent for a state. */
  trigger: Trigger | undefined;
  maxStacks: number;
  gains: Gain[];
}

export function isProduced({ event, only }: Trigger): boolean {
  if (event === "status" && only && isDamageType(only)) return true;
  return CASES[event] !== undefined && (!only || CASES[event].includes(only));
}

function isEarned(source: Source, item: Effect, { assumptions }: Situation): boolean {
  const [condition] = item.when;
  if (!condition || !isSwitch(condition)) return false;
  if (controlKey(source, condition, item.stacks) in assumptions.levels) return false;
  const isLive = (LIVE_STATES as readonly string[]).includes(condition);
  // A bonus behind another kind of switch, such as being invisible, needs more than its event.
  return item.trigger ? isProduced(item.trigger) && (isLive || !!eventOf(condition)) : isLive;
}

/** Splits a build's effects. The `fixed` ones follow the preset, or a level that the player set. */
export function splitEarned(sources: readonly Source[], situation: Situation) {
  const earned = new Map<string, Earned>();
  for (const source of sources) {
    for (const item of source.effects.filter((own) => isEarned(source, own, situation))) {
      const { when, trigger, stacks: maxStacks, stat, caps } = item;
      const oneStack = { ...item, when: when.slice(1), stacks: 1, caps: [] };
      const [active] = contributionsOf([{ ...source, effects: [oneStack] }], situation);
      if (!active) continue;
      const condition = when[0] as Switch;
      const key = JSON.stringify([source.key, condition, maxStacks, trigger]);
      const counter = earned.get(key) ?? { key, source, condition, trigger, maxStacks, gains: [] };
      counter.gains.push({
        stat,
        position: STAT[stat],
        multiplies: statKind(stat) === "multiplying",
        perStack: active.value,
        cap: Math.min(...caps),
      });
      earned.set(key, counter);
    }
  }
  const fixed = sources.map((source) => ({
    ...source,
    effects: source.effects.filter((item) => !isEarned(source, item, situation)),
  }));
  return { fixed, earned: [...earned.values()] };
}
