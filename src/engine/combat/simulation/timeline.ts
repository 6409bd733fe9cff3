import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { recordOf } from "#engine/shared/records.ts";
import type { Duel } from "../hit/duel.ts";
import { MICROSECONDS } from "../rules/common/rule-set.ts";
import { type Outcome, Simulation } from "./simulation.ts";

export const TIMELINE_COLUMNS = [
  "time",
  "damage",
  "ammo",
  "reload",
  "dot",
  "overguard",
  "shield",
  "health",
  "armor",
  "dead",
] as const;
export type TimelineColumn = (typeof TIMELINE_COLUMNS)[number];

/** One fight, by column, since a long one has tens of thousands of rows. Yes and no are 1 and 0. */
export interface Timeline extends Outcome {
  columns: Record<TimelineColumn, Float64Array>;
  /** For the statuses that occurred, at each row. */
  stacks: { type: DamageType; values: Float32Array }[];
  hasAmmo: boolean;
}

/** Ticks with no shot between them share a row if they fall within this long. */
const TICK_ROW_SECONDS = 0.1;

/** A row for the start, for each shot, and for the ticks between. */
export function timelineOf(duel: Duel, seed: number, stream = 0): Timeline {
  const simulation = new Simulation(duel);
  const { foe } = simulation;
  const { magazine, shots } = duel.profile;
  const columns = recordOf(TIMELINE_COLUMNS, (): number[] => []);
  const stacks = DAMAGE_TYPES.map((): number[] => []);
  let ammo = magazine;
  let tickRowFrom = Number.NEGATIVE_INFINITY;
  /** Ticks that land during a shot go in that shot's row. */
  let pendingTicks = 0;

  function write(row: number, time: number, damage: number, dot: number, reload: boolean): void {
    const { overguard, shield, health, armor } = foe;
    const values = {
      time,
      damage,
      ammo,
      reload: Number(reload),
      dot,
      overguard,
      shield,
      health,
      armor,
      dead: Number(health === 0),
    };
    for (const name of TIMELINE_COLUMNS) columns[name][row] = values[name];
    for (const [type, own] of stacks.entries()) own[row] = foe.stacksOf(type);
  }

  write(0, 0, 0, 0, false);
  foe.onTick = (time, damage) => {
    if (simulation.isFiring) {
      pendingTicks += damage;
      return;
    }
    const seconds = time / MICROSECONDS;
    const joinsLast = seconds - tickRowFrom < TICK_ROW_SECONDS;
    if (!joinsLast) tickRowFrom = seconds;
    const row = columns.time.length - Number(joinsLast);
    write(row, seconds, 0, damage + (joinsLast ? columns.dot[row] : 0), false);
  };
  simulation.onShot = (shot, time, damage) => {
    const left = shots - 1 - (shot % shots);
    ammo = (magazine * left) / shots;
    write(
      columns.time.length,
      time / MICROSECONDS,
      damage,
      pendingTicks,
      magazine > 0 && left === 0 && foe.health > 0,
    );
    [tickRowFrom, pendingTicks] = [Number.NEGATIVE_INFINITY, 0];
  };

  const outcome = simulation.run(seed, stream);
  return {
    ...outcome,
    columns: recordOf(TIMELINE_COLUMNS, (name) => Float64Array.from(columns[name])),
    stacks: DAMAGE_TYPES.flatMap((type, position) =>
      stacks[position].some((count) => count > 0)
        ? { type, values: Float32Array.from(stacks[position]) }
        : [],
    ),
    hasAmmo: magazine > 0,
  };
}
