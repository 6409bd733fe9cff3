/** Fires the weapon pellet by pellet and rolls the dice. The rule set's `Foe` takes the damage and the statuses. */

import { STAT } from "#engine/model/effects/stats.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { sum } from "#engine/shared/numbers.ts";
import { Random } from "#engine/shared/random.ts";
import type { AttackProfile } from "../hit/attack-profile.ts";
import { shotStrengths, shotTime } from "../hit/cadence.ts";
import type { Duel } from "../hit/duel.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import { type Foe, MICROSECONDS, toMicroseconds } from "../rules/common/rule-set.ts";

const NONE: readonly number[] = [];

export interface Outcome {
  /** Infinite where the target outlived the limit. */
  seconds: number;
  shots: number;
  pellets: number;
}

/** The status types that an attack can cause, with the running sum of their chances. */
interface Draws {
  types: number[];
  upTo: number[];
}

function drawsOf({ types: { procWeights } }: AttackProfile): Draws {
  const types = [...procWeights.keys()].filter((type) => procWeights[type] > 0);
  return { types, upTo: types.map((type) => sum(procWeights.subarray(0, type + 1))) };
}

/** Runs one fight many times over without allocating. */
export class Simulation {
  readonly foe: Foe;
  /** Called after each shot has landed. */
  onShot: ((shot: number, time: number, damage: number) => void) | undefined = undefined;
  /** True during a shot, when some status effects deal their first tick. */
  isFiring = false;
  /** For each shot of a magazine or hit of a stance combo: its strength, and the statuses it forces. */
  readonly strengths: Float64Array;
  private readonly forced: number[][];
  private readonly profile: HitProfile;
  private readonly hasFractionalProcs: boolean;
  private readonly draws: Draws[];
  private readonly random = new Random(0);
  private pellets = 0;

  constructor({ rules, target, profile }: Duel) {
    this.foe = rules.foe(target, profile);
    this.profile = profile;
    this.hasFractionalProcs = rules.fractionalProcs;
    this.strengths = shotStrengths(profile);
    this.forced = (profile.setup.stance?.hits ?? []).map(({ forcedProcs }) =>
      forcedProcs.map((type) => STAT[type]).filter((type) => profile.catches[type]),
    );
    this.draws = profile.attacks.map(drawsOf);
  }

  /** `firstShot` is how far into its magazine or combo the weapon is. */
  run(seed: number, stream = 0, limitSeconds = FIGHT_SECONDS, firstShot = 0): Outcome {
    const { foe, profile } = this;
    const limit = toMicroseconds(limitSeconds);
    foe.revive();
    this.random.reseed(seed, stream);
    this.pellets = 0;

    const skipped = shotTime(profile, firstShot) - profile.start;
    let shots = 0;
    while (foe.diedAt > limit) {
      const time = toMicroseconds(shotTime(profile, firstShot + shots) - skipped);
      foe.advance(Math.min(time, limit));
      if (time > limit || foe.diedAt <= time) break;
      this.isFiring = true;
      const damage = this.fire((firstShot + shots) % this.strengths.length);
      this.isFiring = false;
      this.onShot?.(shots, time, damage);
      shots++;
    }
    return { seconds: foe.diedAt / MICROSECONDS, shots, pellets: this.pellets };
  }

  /** One multishot roll serves every attack of the shot, since each rocket has its own explosion. */
  fire(position: number): number {
    const { attacks, isBeam, setup } = this.profile;
    const strength = this.strengths[position];
    const forced = this.forced.length > 0 ? this.forced[position] : NONE;
    const multishotRoll = this.random.next();
    // All pellets of a shot hit the same body part.
    const onHead = setup.headshotChance > 0 && this.random.next() < setup.headshotChance;

    let dealt = 0;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index];
      if (attack.base.onlyOnHeadshot && !onHead) continue;
      const pellets = Math.floor(attack.pellets + multishotRoll);
      const isHeadshot = onHead && !attack.base.radial;
      const own = index === 0 ? forced : NONE;
      // A beam merges its pellets into one hit.
      const merged = isBeam ? pellets : 1;
      for (let fired = 0; fired < pellets && (isBeam || this.foe.health > 0); fired += merged) {
        const weight = isBeam ? attack.weightOf(pellets) : attack.weightOfPellet(fired);
        dealt += this.land(index, strength * weight, merged, isHeadshot, own);
      }
    }
    return dealt;
  }

  /** One hit of `merged` pellets. The statuses that it causes help only later hits. */
  private land(
    index: number,
    weight: number,
    merged: number,
    onHead: boolean,
    forced: readonly number[],
  ): number {
    const { profile, foe, random } = this;
    const attack = profile.attacks[index];
    const landing = onHead ? attack.head : attack.body;
    this.pellets++;

    const critChance = attack.critChanceOn(landing, foe.critChanceBonus);
    let tier = random.roll(critChance);
    if (tier > 0 && attack.tierUpChance > 0 && random.next() < attack.tierUpChance) tier++;
    const factor = attack.factorAt(landing, tier, foe.critMultiplierBonus);
    const damage = attack.damageAt(foe.statusTypes) * weight * factor;
    const chance =
      this.draws[index].types.length && attack.statusChanceOf(merged) * foe.statusChanceFactor;
    const dealt = foe.hit(index, damage, onHead, critChance);

    let caused = this.hasFractionalProcs
      ? this.spreadProcs(index, chance, damage)
      : this.rollProcs(index, chance, damage);
    for (let next = 0; next < attack.forced.length; next++)
      caused |= this.cause(attack.forced[next], damage);
    for (let next = 0; next < forced.length; next++) caused |= this.cause(forced[next], damage);

    if (tier > 0 && profile.slashOnCrit > 0 && random.next() < profile.slashOnCrit)
      caused |= this.cause(STAT.slash, damage);
    if (caused & (1 << STAT.impact)) {
      this.followImpact(STAT.slash, profile.slashOnImpact, caused, damage);
      this.followImpact(STAT.magnetic, profile.magneticOnImpact, caused, damage);
    }
    return dealt;
  }

  /** This and the next two return the types that they caused, one bit each. */
  private cause(type: number, damage: number): number {
    this.foe.afflict(type, 1, damage);
    return 1 << type;
  }

  private rollProcs(index: number, chance: number, damage: number): number {
    const { types, upTo } = this.draws[index];
    let caused = 0;
    for (let procs = this.random.roll(chance); procs > 0; procs--) {
      const draw = this.random.next();
      let position = 0;
      while (position < types.length - 1 && draw >= upTo[position]) position++;
      caused |= this.cause(types[position], damage);
    }
    return caused;
  }

  private spreadProcs(index: number, chance: number, damage: number): number {
    const { procWeights } = this.profile.attacks[index].types;
    if (chance === 0) return 0;
    for (const type of this.draws[index].types)
      this.foe.afflict(type, chance * procWeights[type], damage);
    return this.random.next() < chance * procWeights[STAT.impact] ? 1 << STAT.impact : 0;
  }

  private followImpact(type: number, chance: number, caused: number, damage: number): void {
    if (chance > 0 && !(caused & (1 << type)) && this.random.next() < chance)
      this.cause(type, damage);
  }
}
