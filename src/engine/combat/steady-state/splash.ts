/** The statuses that reach an enemy's neighbours, on average. */

import { STAT } from "#engine/model/effects/stats.ts";
import type { Layout } from "../crowd/layout.ts";
import type { Spread } from "../rules/common/rule-set.ts";
import type { Group } from "./groups.ts";
import type { MeanFight } from "./mean-fight.ts";
import { aboutLesser } from "./mean-stacks.ts";

const TYPES = [STAT.electricity, STAT.gas, STAT.blast];
const UNSTRUCK = -1;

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

/** The hits that kill an enemy whose life is so many mean ones. They vary by about 70%. */
const wholeHitsFor = (life: number) => life + 0.75 + 0.25 / (1 + 2 * life) ** 2;

export class Splash {
  isAny = false;
  /** Set by `land`: the first `count` are the spots reached, each with the kills that one shot's splash would make there. */
  readonly spots: Int32Array;
  readonly kills: Float64Array;
  count = 0;
  /** By group, and then in the order of `TYPES`. */
  private readonly exchanges: Exchange[][] = [];
  private readonly slopes: number[] = [];
  private readonly unstruckWorths = new Float64Array(TYPES.length);
  private readonly groupAt: Int32Array;
  /** For each spot: the lives that one shot's splash takes, and that times the size of its hits. */
  private readonly doses: Float64Array;
  private readonly squares: Float64Array;

  constructor({ spots: { length } }: Layout) {
    [this.spots, this.groupAt] = [new Int32Array(length), new Int32Array(length)];
    [this.kills, this.doses, this.squares] = [0, 1, 2].map(() => new Float64Array(length));
  }

  clear(): void {
    this.isAny = false;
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
    fight.meet(survived / 2, seconds / 2, false);
    const strength = pace.meanStrength * pace.rampOver(seconds);
    for (let index = 0; index < TYPES.length; index++) {
      const type = TYPES[index];
      const exchange = exchanges[index];
      const caught = procs[type] * survived;
      exchange.ticks = exchange.ticksLeftBehind = 0;
      if (caught > 0 && profile.durationScale > 0)
        foe.spread(shot, type, caught, seconds, exchange);
      const perLife = shot.procDamage(type) * survived * strength * profile.tickShares[type];
      exchange.damage = (perLife * exchange.ticks) / shots;
      exchange.lumps = exchange.hits / shots;
      exchange.worth = fight.worthOf(type);
    }
  }

  land(groups: readonly Group[], fight: MeanFight): void {
    const { groupAt, doses, squares, spots, kills } = this;
    groupAt.fill(UNSTRUCK);
    for (let group = 0; group < groups.length; group++)
      for (const spot of groups[group].spots) groupAt[spot] = group;
    fight.meet(0, 0, false);
    for (let index = 0; index < TYPES.length; index++)
      this.unstruckWorths[index] = fight.worthOf(TYPES[index]);

    this.count = 0;
    for (let group = 0; group < groups.length; group++)
      for (let index = 0; index < TYPES.length; index++) this.send(groups[group], group, index);
    for (let index = 0; index < this.count; index++) {
      const spot = spots[index];
      const size = squares[spot] / doses[spot];
      kills[index] = aboutLesser(1, doses[spot] / size / wholeHitsFor(1 / size));
      doses[spot] = squares[spot] = 0;
    }
  }

  isStruck(spot: number): boolean {
    return this.groupAt[spot] !== UNSTRUCK;
  }

  /** Where statuses build up, a life that splash shortens gains less from them. 0 where they do not. */
  slopeAt(spot: number): number {
    return this.isStruck(spot) ? 1.5 * (1 - 1 / Math.max(1, this.slopes[this.groupAt[spot]])) : 0;
  }

  private send(from: Group, group: number, type: number): void {
    const { damage, lumps, metres, ticks, ticksLeftBehind } = this.exchanges[group][type];
    if (damage <= 0) return;
    const { spots, strengths, counts } = from.near(metres);
    for (let index = 0; index < spots.length; index++)
      this.add(spots[index], type, damage * strengths[index], lumps * counts[index]);
    if (ticksLeftBehind === 0) return;
    for (let member = 0; member < from.spots.length; member++) {
      const share = ticksLeftBehind / ticks;
      this.add(from.spots[member], type, damage * share * from.strengths[member], lumps * share);
    }
  }

  private add(spot: number, type: number, damage: number, lumps: number): void {
    const group = this.groupAt[spot];
    const worth =
      group === UNSTRUCK ? this.unstruckWorths[type] : this.exchanges[group][type].worth;
    const dose = damage * worth;
    if (!(dose > 1e-12)) return;
    if (this.doses[spot] === 0) this.spots[this.count++] = spot;
    this.doses[spot] += dose;
    this.squares[spot] += (dose * dose) / lumps;
  }
}
