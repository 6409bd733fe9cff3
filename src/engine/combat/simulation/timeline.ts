import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import { recordOf } from "#engine/shared/records.ts";
import type { Duel } from "../hit/duel.ts";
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
  const { battle, routine } = simulation;
  const foe = battle.arena.aimed;
  const columns = recordOf(TIMELINE_COLUMNS, (): number[] => []);
  const stacks = DAMAGE_TYPES.map((): number[] => []);
  let hasAmmo = false;
  let tickRowFrom = Number.NEGATIVE_INFINITY;
  /** Ticks that land during a shot go in that shot's row. */
  let pendingTicks = 0;

  function write(row: number, time: number, damage: number, dot: number, reload: boolean): void {
    const { overguard, shield, health, armor } = foe;
    hasAmmo ||= routine.ammo !== undefined;
    const values = {
      time,
      damage,
      ammo: routine.ammo ?? 0,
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

  simulation.start(seed, stream);
  write(0, 0, 0, 0, false);
  battle.onTick = (damage) => {
    if (battle.volley.isFiring) {
      pendingTicks += damage;
      return;
    }
    const { seconds } = simulation;
    const joinsLast = seconds - tickRowFrom < TICK_ROW_SECONDS;
    if (!joinsLast) tickRowFrom = seconds;
    const row = columns.time.length - Number(joinsLast);
    write(row, seconds, 0, damage + (joinsLast ? columns.dot[row] : 0), false);
  };
  battle.volley.onRepeat = battle.onTick;
  battle.onShot = (damage) => {
    const reloads = routine.isReloading === true && foe.health > 0;
    write(columns.time.length, simulation.seconds, damage, pendingTicks, reloads);
    [tickRowFrom, pendingTicks] = [Number.NEGATIVE_INFINITY, 0];
  };

  const outcome = simulation.firstKill(seed, stream);
  return {
    ...outcome,
    columns: recordOf(TIMELINE_COLUMNS, (name) => Float64Array.from(columns[name])),
    stacks: DAMAGE_TYPES.flatMap((type, position) =>
      stacks[position].some((count) => count > 0)
        ? { type, values: Float32Array.from(stacks[position]) }
        : [],
    ),
    hasAmmo,
  };
}
