/** The fight, pellet by pellet. The rule set's `Foe` owns the layers and statuses; this owns the weapon and the dice. */
import { STAT } from "#engine/model/effects/stats.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { Random } from "#engine/shared/random.ts";
import { shotTime } from "../hit/cadence.ts";
import { mergedStatusChance } from "../hit/status.ts";
import { type Foe, MICROSECONDS, toMicroseconds } from "../rules/common/rule-set.ts";
import { type Duel, type DuelAttack, landedFactor } from "./duel.ts";

const NONE: readonly number[] = [];

export interface Outcome {
  /** Infinite where the target outlived the limit. */
  seconds: number;
  shots: number;
  pellets: number;
}

/** The types that an attack can proc, each with the running sum of their chances. */
interface Draws {
  types: Int32Array;
  upTo: Float64Array;
}

function drawsOf({ procWeights }: DuelAttack): Draws {
  const types = Int32Array.from(procWeights.keys()).filter((type) => procWeights[type] > 0);
  let total = 0;
  const upTo = Float64Array.from(types, (type) => {
    total += procWeights[type];
    return total;
  });
  return { types, upTo };
}

/** Runs one fight many times over without allocating. */
export class Simulation {
  readonly foe: Foe;
  /** Hears of each shot, after it has landed. */
  onShot: ((shot: number, time: number, damage: number) => void) | undefined = undefined;
  /** Some ticks land at once, in the middle of a shot. */
  isFiring = false;
  private readonly duel: Duel;
  private readonly draws: Draws[];
  private readonly random = new Random(0);
  private pellets = 0;

  constructor(duel: Duel) {
    this.duel = duel;
    this.foe = duel.rules.foe(duel.target, duel);
    this.draws = duel.attacks.map(drawsOf);
  }

  /** `firstShot` is how far into its magazine or combo the weapon is. */
  run(seed: number, stream = 0, limitSeconds = FIGHT_SECONDS, firstShot = 0): Outcome {
    const { foe, duel } = this;
    const limit = toMicroseconds(limitSeconds);
    foe.revive();
    this.random.reseed(seed, stream);
    this.pellets = 0;

    const { cadence } = duel;
    const skipped = shotTime(cadence, firstShot) - cadence.start;
    let shots = 0;
    while (foe.diedAt > limit) {
      const time = toMicroseconds(shotTime(cadence, firstShot + shots) - skipped);
      foe.advance(Math.min(time, limit));
      if (time > limit || foe.diedAt <= time) break;
      this.isFiring = true;
      const damage = this.fire((firstShot + shots) % cadence.strengths.length);
      this.isFiring = false;
      this.onShot?.(shots, time, damage);
      shots++;
    }
    return { seconds: foe.diedAt / MICROSECONDS, shots, pellets: this.pellets };
  }

  /** One roll decides the pellets of every attack of the shot, since each rocket brings its explosion. */
  fire(position: number): number {
    const { attacks, cadence, isBeam, extraPelletDamage, headshotChance } = this.duel;
    const strength = cadence.strengths[position];
    const forced = cadence.forced.length > 0 ? cadence.forced[position] : NONE;
    const multishotRoll = this.random.next();
    // The shot is aimed as a whole.
    const onHead = headshotChance > 0 && this.random.next() < headshotChance;

    let dealt = 0;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index];
      if (attack.onlyOnHeadshot && !onHead) continue;
      const pellets = Math.floor(attack.pellets + multishotRoll);
      const isHeadshot = onHead && !attack.radial;
      const own = index === 0 ? forced : NONE;
      if (isBeam) {
        const weight = pellets + extraPelletDamage * Math.max(0, pellets - attack.basePellets);
        if (pellets > 0) dealt += this.land(index, strength * weight, pellets, isHeadshot, own);
        continue;
      }
      for (let pellet = 0; pellet < pellets && this.foe.health > 0; pellet++) {
        const weight = pellet < attack.basePellets ? 1 : 1 + extraPelletDamage;
        dealt += this.land(index, strength * weight, 1, isHeadshot, own);
      }
    }
    return dealt;
  }

  /** One hit, which stands for `merged` pellets. It sees only the statuses that were there before it. */
  private land(
    index: number,
    weight: number,
    merged: number,
    onHead: boolean,
    forced: readonly number[],
  ): number {
    const { duel, foe, random } = this;
    const attack = duel.attacks[index];
    const landing = onHead ? attack.head : attack.body;
    this.pellets++;

    // Puncture and Cold do not help an explosion.
    const critChance = landing.critChance + (attack.radial ? 0 : foe.critChanceBonus);
    let tier = random.roll(critChance);
    if (tier > 0 && duel.critTierChance > 0 && random.next() < duel.critTierChance) tier++;
    const factor = landedFactor(
      duel,
      attack,
      landing,
      tier,
      attack.radial ? 0 : foe.critMultiplierBonus,
    );
    const seed = (attack.damage + attack.damagePerStatus * foe.statusTypes) * weight * factor;
    const chance = mergedStatusChance(attack.statusChance, merged) * foe.statusChanceFactor;
    const dealt = foe.hit(index, seed, onHead, critChance);

    let caused = duel.rules.fractionalProcs
      ? this.spreadProcs(index, chance, seed)
      : this.rollProcs(index, chance, seed);
    for (let next = 0; next < attack.forced.length; next++)
      caused |= this.cause(attack.forced[next], seed);
    for (let next = 0; next < forced.length; next++) caused |= this.cause(forced[next], seed);

    if (tier > 0 && duel.slashOnCrit > 0 && random.next() < duel.slashOnCrit)
      caused |= this.cause(STAT.slash, seed);
    if (caused & (1 << STAT.impact)) {
      this.followImpact(STAT.slash, duel.slashOnImpact, caused, seed);
      this.followImpact(STAT.magnetic, duel.magneticOnImpact, caused, seed);
    }
    return dealt;
  }

  /** Returns the type as a bit, as the two below return all that they caused. */
  private cause(type: number, seed: number): number {
    this.foe.afflict(type, 1, seed);
    return 1 << type;
  }

  private rollProcs(index: number, chance: number, seed: number): number {
    const { types, upTo } = this.draws[index];
    let caused = 0;
    for (let procs = this.random.roll(chance); procs > 0; procs--) {
      const draw = this.random.next();
      let position = 0;
      while (position < types.length - 1 && draw >= upTo[position]) position++;
      caused |= this.cause(types[position], seed);
    }
    return caused;
  }

  private spreadProcs(index: number, chance: number, seed: number): number {
    const { procWeights } = this.duel.attacks[index];
    if (chance === 0) return 0;
    for (const type of this.draws[index].types)
      this.foe.afflict(type, chance * procWeights[type], seed);
    return this.random.next() < chance * procWeights[STAT.impact] ? 1 << STAT.impact : 0;
  }

  private followImpact(type: number, chance: number, caused: number, seed: number): void {
    if (chance > 0 && !(caused & (1 << type)) && this.random.next() < chance)
      this.cause(type, seed);
  }
}
