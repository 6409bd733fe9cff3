import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { type Defences, toMicroseconds } from "../common/rule-set.ts";
import { armorFactor } from "./defences.ts";

/** What each layer takes from one point of an attack's or a tick's damage. Worked out before the fight, for speed. */
export class Blow {
  readonly toOverguard: number;
  readonly toShield: number;
  /** Before armour: each type that armour reduces, Toxin apart. */
  readonly armored: number[];
  readonly armoredSum: number;
  readonly smallest: number;
  readonly toxin: number;
  readonly unarmored: number;

  constructor(shares: ArrayLike<number>, defences: Defences) {
    const types: number[] = [];
    for (let type = 0; type < TYPE_COUNT; type++) if (shares[type] > 0) types.push(type);
    const toHealth = (type: number) => shares[type] * defences.toHealth(type, 0);
    this.toOverguard = sum(types.map((type) => shares[type] * defences.toOverguard(type)));
    this.toShield = sum(types.map((type) => shares[type] * defences.toShield(type)));
    this.armored = types.filter((type) => type !== STAT.true && type !== STAT.toxin).map(toHealth);
    this.armoredSum = sum(this.armored);
    this.smallest = Math.min(...this.armored);
    this.toxin = toHealth(STAT.toxin);
    this.unarmored = toHealth(STAT.true);
  }
}

/** The layers of a target, which damage meets in order: overguard, shield, shield gate, health. */
export class Body {
  overguard = 0;
  shield = 0;
  health = 0;
  armor = 0;
  /** Magnetic's and Viral's multipliers. */
  shieldFactor = 1;
  healthFactor = 1;
  /** The full size of the layer that the last blow broke; 0 if it broke none. */
  broke = 0;
  /** What the last blow took off the layers, without overkill. */
  lost = 0;
  private passesArmor = 1;
  private gateUntil = 0;
  private readonly defences: Defences;

  constructor(defences: Defences) {
    this.defences = defences;
    this.restore();
  }

  restore(): void {
    this.overguard = this.defences.overguard;
    this.shield = this.defences.shield;
    this.health = this.defences.health;
    this.shieldFactor = this.healthFactor = 1;
    this.gateUntil = -1;
    this.keepArmor(1);
  }

  keepArmor(share: number): void {
    this.armor = this.defences.armor * share;
    this.passesArmor = armorFactor(this.armor);
  }

  /** Returns the damage dealt. Weak-point hits and ticks ignore the gate. */
  take(blow: Blow, damage: number, time: number, ignoresGate: boolean): number {
    this.broke = 0;
    if (this.overguard > 0) return this.hitOverguard(blow.toOverguard * damage * this.shieldFactor);

    let absorbed = 0;
    let through = 1;
    if (this.shield > 0) {
      const dealt = blow.toShield * damage * this.shieldFactor;
      absorbed = Math.min(dealt, this.shield);
      this.shield -= absorbed;
      through = this.shield > 0 ? 0 : 1 - absorbed / dealt;
      if (this.shield === 0) {
        this.broke = this.defences.shield;
        this.gateUntil = time + toMicroseconds(this.defences.gate.seconds);
      }
    }
    if (time < this.gateUntil && !ignoresGate) through *= this.defences.gate.share;

    const dealt = this.toHealth(blow, damage * this.healthFactor, through);
    this.lost = absorbed + Math.min(dealt, this.health);
    this.health = Math.max(0, this.health - dealt);
    return absorbed + dealt;
  }

  /** Damage beyond the overguard is lost. */
  private hitOverguard(dealt: number): number {
    this.lost = Math.min(dealt, this.overguard);
    this.overguard -= this.lost;
    if (this.overguard === 0) this.broke = this.defences.overguard;
    return dealt;
  }

  /** Armour never takes a type below 1. Toxin is neither shielded nor gated. */
  private toHealth(blow: Blow, damage: number, through: number): number {
    const passed = damage * through;
    let dealt = blow.unarmored * passed;
    if (blow.toxin > 0) dealt += this.pastArmor(blow.toxin * damage);
    if (passed === 0) return dealt;
    if (blow.smallest * passed * this.passesArmor >= 1)
      return dealt + blow.armoredSum * passed * this.passesArmor;
    for (const share of blow.armored) dealt += this.pastArmor(share * passed);
    return dealt;
  }

  private pastArmor(damage: number): number {
    return Math.max(Math.min(1, damage), damage * this.passesArmor);
  }
}
