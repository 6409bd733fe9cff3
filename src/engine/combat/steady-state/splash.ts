/** The statuses that reach an enemy's neighbours, on average. */

import { STAT } from "#engine/model/effects/stats.ts";
import { atLeastZero } from "#engine/shared/numbers.ts";
import type { Layout } from "../crowd/layout.ts";
import type { Spread } from "../rules/common/rule-set.ts";
import type { Group } from "./groups.ts";
import type { MeanFight } from "./mean-fight.ts";
import { fromNone } from "./mean-stacks.ts";

const TYPES = [STAT.electricity, STAT.gas, STAT.blast];
const UNSTRUCK = -1;
/** About how long a cloud outlives its host, and the steps that settle how much of it an enemy meets. */
const CLOUD_SECONDS = 5;
const CLOUD_STEPS = 3;
// Both fitted to the simulation.
const HALF_AT_ONCE = 1;
const COMPETING = 2;

/** What a group's mean member sends and takes of one type. */
interface Exchange extends Spread {
  /** For each shot: the damage sent to each neighbour, and in how many hits. */
  damage: number;
  lumps: number;
  /** The share of its own life that one point takes. */
  worth: number;
}

const noExchange = (): Exchange => ({
  metres: 0,
  ticks: 0,
  ticksLeftBehind: 0,
  hits: 0,
  damage: 0,
  lumps: 0,
  worth: 0,
});

/** The kills of one shot's `dose`, which comes in hits of `size`. Both are in lives, and hits vary by about 70%. */
function killsOf(dose: number, size: number): number {
  // A spot has one death a shot at most, so the hits of one shot count as one.
  const hit = Math.max(dose, size);
  const wasted = 0.5 + (0.25 * size) / hit;
  return dose / hit / (1 / hit + wasted + (1 - wasted) / (1 + 2 / hit) ** 2);
}

export class Splash {
  isAny = false;
  /** Set by `land`: the kills that one shot's splash adds, and how many of them come at once. */
  kills = 0;
  together = 1;
  /** In one spot, with those of the shot itself. */
  mostKills = 0;
  /** The share of its life that splash leaves to an enemy who is struck, and how far that has just moved. The next pass reads it. */
  lifeShare = 1;
  change = 0;
  /** The first `count` are the spots reached. */
  private readonly spots: Int32Array;
  private count = 0;
  /** By group, and then in the order of `TYPES`. */
  private readonly exchanges: Exchange[][] = [];
  private readonly slopes: number[] = [];
  private readonly unstruckWorths = new Float64Array(TYPES.length);
  private readonly groupAt: Int32Array;
  /** For each spot: the lives that one shot's splash takes, and that times the size of its hits. */
  private readonly doses: Float64Array;
  private readonly squares: Float64Array;
  /** The size of one hit, if every Blast went off together. */
  private readonly volleys: Float64Array;
  /** The part of the dose that comes after its source has died. */
  private readonly leftBehind: Float64Array;

  constructor({ spots: { length } }: Layout) {
    [this.spots, this.groupAt] = [new Int32Array(length), new Int32Array(length)];
    this.volleys = new Float64Array(length);
    this.doses = new Float64Array(length);
    this.squares = new Float64Array(length);
    this.leftBehind = new Float64Array(length);
  }

  clear(): void {
    this.isAny = false;
    this.kills = this.mostKills = 0;
    this.together = 1;
  }

  /** For a shot with no splash. */
  skip(): void {
    this.change = 1 - this.lifeShare;
    this.lifeShare = 1;
  }

  /** Reads a group's fight. A member lives through `survived` mean shots, and dies every `shots` whole ones. */
  emit(group: number, fight: MeanFight, survived: number, shots: number, slope: number): void {
    this.exchanges[group] ??= TYPES.map(noExchange);
    const exchanges = this.exchanges[group];
    this.slopes[group] = slope;
    const { shot, foe } = fight;
    const { pace, procs, profile } = shot;
    this.isAny ||= procs[STAT.electricity] + procs[STAT.gas] + procs[STAT.blast] > 0;
    if (!this.isAny) return;
    const seconds = (shots - 0.5) * pace.interval;
    fight.meet((this.lifeShare * survived) / 2, (this.lifeShare * seconds) / 2, false);
    // A Blast goes off too soon to outlast a reload.
    const firing = seconds * pace.firingShare;
    // An enemy that splash kills wastes no shot on its death.
    const fresh = 1 - this.lifeShare;
    const strength = pace.meanStrength * pace.rampOver(this.lifeShare * seconds);
    for (let index = 0; index < TYPES.length; index++) {
      const type = TYPES[index];
      const exchange = exchanges[index];
      const caught = procs[type] * survived;
      exchange.ticks = exchange.ticksLeftBehind = 0;
      if (caught > 0 && profile.durationScale > 0)
        foe.spread(shot, type, caught, type === STAT.blast ? firing : seconds, exchange);
      const perLife = shot.procDamage(type) * survived * strength * profile.tickShares[type];
      exchange.damage =
        (perLife * exchange.ticks) / (shots + fresh * (Math.max(1, survived) - shots));
      exchange.lumps = exchange.hits / shots;
      exchange.worth = fight.worthOf(type);
    }
  }

  /** `ownKills` has each struck spot's kills of one shot, without splash. */
  land(groups: readonly Group[], fight: MeanFight, ownKills: Float64Array): void {
    const { groupAt, doses, squares, volleys, leftBehind, spots } = this;
    groupAt.fill(UNSTRUCK);
    for (let group = 0; group < groups.length; group++) {
      const members = groups[group].spots;
      for (let member = 0; member < members.length; member++) groupAt[members[member]] = group;
    }
    fight.meet(0, 0, false);
    for (let index = 0; index < TYPES.length; index++)
      this.unstruckWorths[index] = fight.worthOf(TYPES[index]);

    this.count = 0;
    for (let group = 0; group < groups.length; group++)
      for (let index = 0; index < TYPES.length; index++) this.send(groups[group], group, index);
    let added = 0;
    let inBursts = 0;
    let most = 0;
    let own = 0;
    let shared = 0;
    for (let index = 0; index < this.count; index++) {
      const spot = spots[index];
      const ownKill = groupAt[spot] === UNSTRUCK ? 0 : ownKills[spot];
      const ofClouds = this.fromClouds(spot, ownKill, fight.shot.pace.interval);
      const dose = doses[spot] - leftBehind[spot] + ofClouds;
      const apart = squares[spot] / doses[spot];
      const volley = volleys[spot];
      doses[spot] = squares[spot] = volleys[spot] = leftBehind[spot] = 0;
      // Splash that kills sets off the stacks of the dead, so the harder it hits the more it comes all at once.
      const atOnce = volley / (volley + HALF_AT_ONCE);
      const size = apart + atOnce * atLeastZero(volley - apart);
      const kills = killsOf(dose, size);
      const gained = groupAt[spot] === UNSTRUCK ? kills : this.beside(ownKill, kills, spot, size);
      added += gained;
      this.mostKills = Math.max(this.mostKills, gained + ownKill);
      if (groupAt[spot] !== UNSTRUCK) {
        own += ownKill;
        shared += gained;
      }
      inBursts += kills * atOnce;
      most = Math.max(most, kills * atOnce);
    }
    this.kills = added;
    const before = this.lifeShare;
    this.lifeShare = own > 0 ? own / (own + shared) : 1;
    this.change = Math.abs(this.lifeShare / before - 1);
    this.together = most > 0 ? inBursts / most : 1;
  }

  /** Splash and shots compete for one life. They add up only where splash is gentle and statuses do not build up. */
  private beside(own: number, splashed: number, spot: number, size: number): number {
    const power =
      1 + 0.44 * atLeastZero(this.slopes[this.groupAt[spot]] - 1) + (COMPETING * size) / (1 + size);
    const both = own * (1 + (splashed / own) ** power) ** (1 / power);
    return (both - own) * (1 - own);
  }

  /** What a spot takes of the clouds that the dead leave. One hits only those who were there, so a short life meets little of it. */
  private fromClouds(spot: number, own: number, interval: number): number {
    const left = this.leftBehind[spot];
    let met = left && 0.5;
    for (let step = 0; step < CLOUD_STEPS && left > 0; step++) {
      const dose = this.doses[spot] - (1 - met) * left;
      const life = interval / (own + dose / (1 + dose / 2));
      met = Math.sqrt((met * fromNone(CLOUD_SECONDS, life)) / CLOUD_SECONDS);
    }
    return met * left;
  }

  private send(from: Group, group: number, type: number): void {
    const { damage, lumps, metres, ticks, ticksLeftBehind } = this.exchanges[group][type];
    if (damage <= 0) return;
    const { spots, strengths, counts } = from.near(metres);
    for (let index = 0; index < spots.length; index++) {
      const spot = spots[index];
      const at = this.groupAt[spot];
      const worth = at === UNSTRUCK ? this.unstruckWorths[type] : this.exchanges[at][type].worth;
      const dose = damage * strengths[index] * worth;
      if (!(dose > 1e-12)) continue;
      if (this.doses[spot] === 0) this.spots[this.count++] = spot;
      this.doses[spot] += dose;
      this.leftBehind[spot] += (dose * ticksLeftBehind) / ticks;
      this.squares[spot] += (dose * dose) / (lumps * counts[index]);
      if (TYPES[type] === STAT.blast) this.volleys[spot] += dose / lumps;
    }
  }
}
