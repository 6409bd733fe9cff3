/** Why a fight goes as it does: where its damage comes from, which bonuses are up, and how its time is spent. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Switch } from "#engine/model/effects/conditions.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import type { Source } from "#engine/model/effects/effects.ts";
import { USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { recordOf } from "#engine/shared/records.ts";
import { layoutOf } from "../crowd/layout.ts";
import { duelOf } from "../hit/duel.ts";
import type { DamageSource } from "../rules/common/blow.ts";
import { MICROSECONDS } from "../rules/common/rule-set.ts";
import { ACTIVITIES, type Activity } from "./core/battle.ts";
import { Simulation } from "./simulation.ts";
import { secondsByEnemy } from "./time-per-kill.ts";

const SEED = 1;
/** For each enemy, runs stop at this many, or once they have rolled this many instances. */
const EFFORT = { runs: 200, instances: 20_000 };

export interface DamageShare {
  kind: DamageSource["kind"];
  /** Of a status, or of an extra hit that has one type. */
  type?: DamageType;
  onNeighbours: boolean;
  share: number;
}

export interface Uptime {
  source: Source;
  condition: Switch;
  maxStacks: number;
  meanStacks: number;
  /** Of the fight, with at least one stack. */
  share: number;
}

/** Means over the fight's enemies. A first kill is infinite where the enemy outlives the fight. */
export interface FightReport {
  seconds: number;
  killsPerMinute: number;
  firstKillSeconds: number;
  byEnemy: { seconds: number; firstKillSeconds: number }[];
  /** The largest first. */
  sources: DamageShare[];
  uptimes: Uptime[];
  /** Shares of the fight. */
  time: Record<Activity, number>;
  /** The mode waits for a gauge that this fight never fills, so it is never fired. */
  isNeverCharged: boolean;
}

/** Returns the sum of what the runs return, and their number. */
function repeat({ battle }: Simulation, play: (run: number) => number): [number, number] {
  let [total, runs, instances] = [0, 0, 0];
  for (; runs < EFFORT.runs && instances < EFFORT.instances; runs++) {
    total += play(runs);
    instances += Math.max(battle.arena.instances, battle.shots);
  }
  return [total, runs];
}

/** A bonus that only gives ammo at a moment has no uptime. */
const lasts = ({ gains }: { gains: { stat: string }[] }) =>
  gains.some(({ stat }) => stat !== "refillShare" && stat !== "refillRounds");

function reportAgainst(build: WeaponBuild, enemy: Target) {
  const [opening, whole] = [0, 1].map(
    () => new Simulation(duelOf(build, enemy), layoutOf(build.scenario.crowd)),
  );
  const [firstKills, openings] = repeat(opening, (run) => opening.firstKill(SEED, run).seconds);
  const [seconds] = repeat(whole, (run) => {
    whole.start(SEED, run);
    whole.playUntil(USUAL_SECONDS);
    return USUAL_SECONDS;
  });

  const { arena, stacks, time } = whole.battle;
  const dealt = sum(arena.blows.map(({ toAimed, toNeighbours }) => toAimed + toNeighbours)) || 1;
  for (const bonus of stacks.bonuses) bonus.tally();
  return {
    firstKillSeconds: firstKills / openings,
    sources: arena.blows.flatMap(({ source: { kind, type }, toAimed, toNeighbours }) => [
      { kind, type, onNeighbours: false, share: toAimed / dealt },
      { kind, type, onNeighbours: true, share: toNeighbours / dealt },
    ]),
    uptimes: stacks.bonuses
      .filter(({ earned }) => lasts(earned))
      .map(({ earned, activeTime, stackTime }) => ({
        ...earned,
        meanStacks: stackTime / MICROSECONDS / seconds,
        share: activeTime / MICROSECONDS / seconds,
      })),
    time: recordOf(ACTIVITIES, (activity) => time[activity] / sum(Object.values(time))),
  };
}

export function reportFight(build: WeaponBuild): FightReport {
  const times = secondsByEnemy(build);
  const reports = build.scenario.enemies.map((enemy) => reportAgainst(build, enemy));
  const mean = <Row>(rows: readonly Row[], read: (row: Row) => number) =>
    sum(rows.map(read)) / reports.length;
  const seconds = mean(times, (own) => own);
  return {
    seconds,
    killsPerMinute: 60 / seconds,
    firstKillSeconds: mean(reports, (own) => own.firstKillSeconds),
    byEnemy: reports.map(({ firstKillSeconds }, index) => ({
      seconds: times[index],
      firstKillSeconds,
    })),
    sources: groupBy(
      reports.flatMap(({ sources }) => sources.filter(({ share }) => share > 0)),
      ({ kind, type, onNeighbours }) => [kind, type, onNeighbours].join(),
    )
      .map((rows) => ({ ...rows[0], share: mean(rows, ({ share }) => share) }))
      .sort((a, b) => b.share - a.share),
    uptimes: groupBy(
      reports.flatMap(({ uptimes }) => uptimes),
      ({ key }) => key,
    ).map((rows) => ({
      source: rows[0].source,
      condition: rows[0].condition,
      maxStacks: rows[0].maxStacks,
      meanStacks: mean(rows, ({ meanStacks }) => meanStacks),
      share: mean(rows, ({ share }) => share),
    })),
    time: recordOf(ACTIVITIES, (activity) => mean(reports, ({ time }) => time[activity])),
    isNeverCharged: reports.every(({ time }) => time.charging > 0 && time.firing === 0),
  };
}
