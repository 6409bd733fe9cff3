/** How often the events that earn a bonus happen, as one row of numbers. */

import { isDamageType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import { recordOf } from "#engine/shared/records.ts";

const NAMES = [
  "never",
  "shot",
  "hit",
  "aimedHit",
  "direct",
  "critical",
  "nonCritical",
  "noCritOrStatus",
  "headshot",
  "punchThrough",
  "kill",
  "headshotKill",
  "reload",
  "emptyReload",
  "shell",
  "status",
] as const;

/** Positions in a row. A status of one type is at `OF_TYPE` plus that type. */
export const EVENT = { ...recordOf(NAMES, (_, index) => index) };
export const OF_TYPE = NAMES.length;

export const noEvents = () => new Float64Array(OF_TYPE + TYPE_COUNT);

const HITS: Partial<Record<NonNullable<Trigger["only"]>, number>> = {
  critical: EVENT.critical,
  nonCritical: EVENT.nonCritical,
  noCritOrStatus: EVENT.noCritOrStatus,
  headshot: EVENT.headshot,
  eximusHeadshot: EVENT.headshot,
  burstOfHeadshots: EVENT.headshot,
  weakPoint: EVENT.headshot,
  weakPointStreak: EVENT.headshot,
  direct: EVENT.direct,
  punchThrough: EVENT.punchThrough,
};

export function eventBehind({ event, only }: Trigger): number {
  // What follows a stance combo outlasts the next one, so each of its hits may as well earn it.
  if (event === "shot" || event === "throw" || event === "comboFinished") return EVENT.shot;
  if (event === "hit") return (only && HITS[only]) ?? EVENT.hit;
  if (event === "status") return only && isDamageType(only) ? OF_TYPE + STAT[only] : EVENT.status;
  if (event === "reload")
    return only === "eachShell" ? EVENT.shell : only ? EVENT.emptyReload : EVENT.reload;
  if (event !== "kill") return EVENT.never;
  if (only === "headshot" || only === "weakPoint") return EVENT.headshotKill;
  return EVENT.kill;
}
