/** How fast a melee weapon strikes in a fight, and at what combo. `low` is explained in formula.ts. */

import { HITS_PER_COMBO } from "#engine/model/catalogue/defaults.ts";
import type { MeleeStats } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, clamp, lesser } from "#engine/shared/numbers.ts";
import { fireRate, shortened } from "./rates.ts";
import type { Setup } from "./setup.ts";

/**
 * Our convention, since no source times them for every weapon: at attack speed 1, each press of the
 * button takes this long, be it a part of a combo, a heavy swing, a slam's landing or a throw.
 */
export const SWING_SECONDS = 1;
/** Our convention too: the jump before a slam. No mod shortens it. */
export const JUMP_SECONDS = 1;

/** Points a second by which the counter returns to the initial combo. */
export const REFILL_RATE = 40;
const MOST_EFFICIENCY = 0.9;
const TENNOKAI_CHANCE = 0.15;
/** The time over which the steady-state model averages a rising combo: that of a fight. */
const AVERAGED_SECONDS = 180;

/** The waits before a move strikes, without mods. */
export interface Lead {
  windUpSeconds: number;
  jumpSeconds: number;
}

/** What a play style repeats. Its hits and their swing time are the setup's `stance`. */
export interface Loop extends Lead {
  melee: MeleeStats;
  /** Whether the player set the combo, or the hits build it up, or each move spends it. */
  combo: "set" | "built" | "spent";
  /** Each has the lead before it. */
  moves: number;
  /** What its hits on one enemy add to the counter. */
  points: number;
}

export const keptShare = (totals: Totals) =>
  clamp(totals[STAT.heavyEfficiency], 0, MOST_EFFICIENCY);

export const pointsFactor = (totals: Totals) => atLeastZero(1 + totals[STAT.comboChance]);

/** At 0 the counter cannot rise. */
export const comboLife = ({ comboSeconds }: MeleeStats, totals: Totals) =>
  comboSeconds === 0
    ? Number.POSITIVE_INFINITY
    : atLeastZero(comboSeconds * (1 + totals[STAT.comboDuration]) + totals[STAT.comboSeconds]);

export const levelAt = ({ rules, comboStep, maxCombo }: Setup, points: number) =>
  lesser(maxCombo, rules.comboLevel((points * HITS_PER_COMBO) / comboStep));

/** Points beyond these raise no multiplier. */
export const mostPoints = ({ rules, comboStep, maxCombo }: Setup) =>
  comboStep * (rules.comboLevel(HITS_PER_COMBO) > 1 ? maxCombo - 1 : maxCombo);

/** The chance that a press which lands allows a Tennokai attack. */
export function tennokaiChance(totals: Totals): number {
  if (totals[STAT.enablesTennokai] <= 0) return 0;
  const every = totals[STAT.tennokaiEvery];
  return every > 0 ? 1 / every : TENNOKAI_CHANCE * (1 + totals[STAT.tennokaiChance]);
}

/** From the start of a move to its strike. */
export const leadSeconds = ({ windUpSeconds, jumpSeconds }: Lead, totals: Totals) =>
  jumpSeconds + shortened(windUpSeconds, totals[STAT.windUpSpeed]);

/** The mean over a fight in which the counter rises evenly to its top and stays there. */
export function meanComboLevel(setup: Setup, loop: Loop, totals: Totals): number {
  const initial = atLeastZero(totals[STAT.initialCombo]);
  const first = levelAt(setup, initial);
  if (comboLife(loop.melee, totals) === 0) return first;
  const { maxCombo, comboStep, stance } = setup;
  const seconds = (stance?.seconds ?? SWING_SECONDS) / fireRate(setup, totals);
  const points = (loop.points * pointsFactor(totals) * AVERAGED_SECONDS) / seconds;
  const [gained, room] = [points / comboStep, maxCombo - first];
  if (gained <= room) return first + gained / 2;
  return maxCombo - (room * room) / (2 * gained);
}

/** From hit to hit. When each hit of a move lands is unknown, so they are spaced evenly. */
export function meleeInterval(setup: Setup, high: Totals, low: Totals): number {
  const { stance, loop } = setup;
  const hits = stance?.hits.length ?? 1;
  const swung = (stance?.seconds ?? SWING_SECONDS) / fireRate(setup, high);
  if (!loop) return swung / hits;
  const seconds = swung + loop.moves * leadSeconds(loop, high);
  if (loop.combo !== "spent") return seconds / hits;
  // The player waits for the initial combo to come back.
  const spent = lesser(low[STAT.initialCombo], mostPoints(setup)) * (1 - keptShare(high));
  return Math.max(seconds, (loop.moves * spent) / REFILL_RATE) / hits;
}
