/** Melee Influence on average. While it lasts all enemies in reach fare alike, so one stands for them. */

import { ELEMENTS, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { lesser, sum } from "#engine/shared/numbers.ts";
import type { Layout } from "../crowd/layout.ts";
import type { MeanStatuses, Spread } from "../rules/common/rule-set.ts";
import type { MeanFight } from "./mean-fight.ts";
import type { MeanShot } from "./mean-shot.ts";
import { aboutLesser } from "./mean-stacks.ts";

const COPIED = ELEMENTS.map((type) => STAT[type]);
const SPREADING = [STAT.electricity, STAT.gas, STAT.blast];
/** The search for an enemy's life starts from so many seconds, and takes so many steps. */
const FIRST_GUESS = 2;
const STEPS = 4;
/** Statuses build up, so progress grows about as this power of the time. */
const SLOPE = 1.7;
/** The share of the killing hit that is wasted, since hits vary. */
const WASTED = 0.75;

/** The statuses that one shot copies to one enemy. */
class Copies implements MeanStatuses {
  readonly procs = new Float64Array(TYPE_COUNT);
  readonly types: Int32Array;
  readonly windowShots: Float64Array;
  readonly profile: MeanStatuses["profile"];
  readonly impactHits = 0;
  private readonly shot: MeanShot;

  constructor(shot: MeanShot) {
    this.shot = shot;
    this.types = shot.types;
    this.windowShots = shot.windowShots;
    this.profile = shot.profile;
  }

  get typeCount(): number {
    return this.shot.typeCount;
  }

  get longestScale(): number {
    return this.shot.longestScale;
  }

  get shortestScale(): number {
    return this.shot.shortestScale;
  }

  shotsBy(seconds: number): number {
    return this.shot.shotsBy(seconds);
  }

  ticksBy(seconds: number, delay: number, count: number): number {
    return this.shot.ticksBy(seconds, delay, count);
  }
}

export class MeanInfluence {
  /** Its reach, and the share of the fight for which it lasts. */
  metres = 0;
  uptime = 0;
  private readonly fight: MeanFight;
  private readonly layout: Layout;
  private readonly copies: Copies;
  /** By type, the summed damage of the hits behind one shot's copies. */
  private readonly damage = new Float64Array(TYPE_COUNT);
  private readonly spread: Spread = { metres: 0, ticks: 0, ticksLeftBehind: 0, hits: 0 };
  private readonly knownNeighbours = new Map<number, number>();
  /** The enemies in reach, with the one aimed at. */
  private reached = 1;
  /** Set by `progressAfter`: in how many hits a shot's damage comes. */
  private lumps = 0;

  constructor(fight: MeanFight, layout: Layout) {
    this.fight = fight;
    this.layout = layout;
    this.copies = new Copies(fight.shot);
  }

  get isAny(): boolean {
    return this.uptime > 0 && this.layout.spots.length > 1;
  }

  clear(): void {
    if (!this.isAny) return;
    this.reached = 1 + this.layout.within(0, this.metres);
    this.copies.procs.fill(0);
    this.damage.fill(0);
  }

  /** Reads a group's fight. A member lives through `life` shots, and `survivors` live through each. */
  collect(life: number, survivors: number): void {
    const { fight, copies, damage, reached } = this;
    const { shot } = fight;
    fight.meet(life / 2, (life * shot.pace.interval) / 2, false);
    // An enemy gets no copy of its own statuses.
    const each = (survivors * (reached - 1)) / reached;
    const strength = shot.pace.meanStrength * shot.profile.attacks[0].faction;
    for (const type of COPIED) {
      if (shot.procs[type] === 0) continue;
      copies.procs[type] += each * shot.procs[type];
      damage[type] += each * strength * shot.procDamage(type);
    }
  }

  /** What it adds to the kills of one shot, which are `others` without it. */
  addedKills(others: number): number {
    const { reached } = this;
    const rate = Math.min(1, others / reached);
    let shots = FIRST_GUESS / this.fight.shot.pace.interval;
    for (let step = 0; step < STEPS; step++) {
      const progress = this.progressAfter(shots) + rate * shots;
      if (!(progress > 0 && this.lumps > 0)) return 0;
      shots *= progress ** (-1 / SLOPE);
    }
    // The kills of the swings themselves have their waste in them already.
    const wasted = Math.max(0.5, WASTED / this.lumps) * Math.max(0, 1 - rate * shots);
    const added = Math.max(0, 1 / (shots + wasted) - rate);
    return this.uptime * reached * aboutLesser(1 - rate, added);
  }

  /** The share of an enemy that the copies of so many shots take. */
  private progressAfter(shots: number): number {
    const { fight, copies, damage, spread } = this;
    const { foe, shot } = fight;
    const { tickShares, attacks, durationScale } = shot.profile;
    const seconds = shots * shot.pace.interval;
    foe.expose(copies, shots / 2, seconds / 2, false);
    let progress = 0;
    this.lumps = 0;
    for (const type of COPIED) {
      const procs = copies.procs[type];
      if (procs === 0) continue;
      let ticks = 0;
      if (tickShares[type] > 0 && durationScale > 0) {
        const spreads = SPREADING.includes(type);
        spread.ticksLeftBehind = 0;
        if (spreads) foe.spread(copies, type, procs * shots, seconds, spread);
        // A cloud that the dead leave meets only what remains of their neighbours' lives.
        const inLife = spreads ? spread.ticks - spread.ticksLeftBehind : 0;
        const met = lesser(spread.ticksLeftBehind, seconds / 2);
        ticks = foe.sharesClock(type)
          ? inLife * shots
          : foe.laterTicks(copies, type, shot.pace.start + seconds);
        if (spreads) ticks += (inLife + met) * shots * this.neighbours(spread.metres);
      }
      const dealt = shots * attacks[0].types.shares[type] + ticks * tickShares[type];
      progress += damage[type] * dealt * fight.worthOf(type);
      this.lumps += procs;
    }
    return progress;
  }

  /** How many enemies are so near to one that is in reach, on average. */
  private neighbours(metres: number): number {
    const { layout, reached, knownNeighbours } = this;
    const key = reached + metres / 100;
    let count = knownNeighbours.get(key);
    if (count === undefined) {
      const spots = [0, ...layout.around(0).spots.subarray(0, reached - 1)];
      count = sum(spots.map((spot) => layout.within(spot, metres))) / reached;
      knownNeighbours.set(key, count);
    }
    return count;
  }
}
