import type { Blow } from "../common/blow.ts";
import { type Defences, toMicroseconds } from "../common/rule-set.ts";
import { armorFactor } from "./defences.ts";

/** The layers of a target, which damage meets in order: overguard, shield, shield gate, health. */
export class Body {
  overguard = 0;
  shield = 0;
  health = 0;
  armor = 0;
  /** Magnetic's and Viral's multipliers. */
  shieldFactor = 1;
  healthFactor = 1;
  /** The full size of the layers that the last blow broke; 0 if it broke none. */
  broke = 0;
  /** What the last blow took off the layers, without overkill. */
  lost = 0;
  private passesArmor = 1;
  private gateUntil = 0;
  private readonly defences: Defences;
  private readonly overguardFactor: number;

  constructor(defences: Defences, overguardFactor: number) {
    this.defences = defences;
    this.overguardFactor = overguardFactor;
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

  stripShield(share: number): void {
    this.shield = Math.max(0, this.shield - share * this.defences.shield);
  }

  keepArmor(share: number): void {
    this.armor = this.defences.armor * share;
    this.passesArmor = armorFactor(this.armor);
  }

  /** Returns the damage dealt. Weak-point hits and ticks ignore the gate. */
  take(blow: Blow, damage: number, time: number, ignoresGate: boolean): number {
    this.broke = this.lost = 0;
    if (this.overguard === 0) return this.pastOverguard(blow, damage, time, ignoresGate);
    const plain = blow.toOverguard * damage * this.shieldFactor;
    const overflow = plain > this.overguard ? 1 - this.overguard / plain : 0;
    // Damage that only Fortifier's bonus carries beyond the overguard is lost.
    const absorbed = Math.min(plain * this.overguardFactor, this.overguard);
    this.lost = absorbed;
    this.overguard -= absorbed;
    if (this.overguard === 0) this.broke = this.defences.overguard;
    return absorbed + (overflow && this.pastOverguard(blow, damage * overflow, time, ignoresGate));
  }

  /** Of `damage`, the part that a boss's cap lets through. The cap comes after all other multipliers. */
  attenuated(blow: Blow, damage: number): number {
    const plain =
      this.shield > 0
        ? blow.toShield * damage * this.shieldFactor
        : this.toHealth(blow, damage * this.healthFactor, 1);
    return plain > 0 ? (damage * this.defences.limitHit(plain, 0, blow.multishot)) / plain : damage;
  }

  private pastOverguard(blow: Blow, damage: number, time: number, ignoresGate: boolean): number {
    let absorbed = 0;
    let through = 1;
    if (this.shield > 0) {
      const dealt = blow.toShield * damage * this.shieldFactor;
      absorbed = Math.min(dealt, this.shield);
      this.shield -= absorbed;
      through = this.shield > 0 ? 0 : 1 - absorbed / dealt;
      if (this.shield === 0) {
        this.broke += this.defences.shield;
        this.gateUntil = time + toMicroseconds(this.defences.gate.seconds);
      }
    }
    if (time < this.gateUntil && !ignoresGate) through *= this.defences.gate.share;

    const dealt = this.toHealth(blow, damage * this.healthFactor, through);
    this.lost += absorbed + Math.min(dealt, this.health);
    this.health = Math.max(0, this.health - dealt);
    return absorbed + dealt;
  }

  /** Armour never takes a type below 1. Toxin is neither shielded nor gated. */
  private toHealth(blow: Blow, damage: number, through: number): number {
    const passed = damage * through;
    let dealt = blow.unarmored * passed;
    if (blow.toxin > 0) dealt += this.pastArmor(blow.toxin * damage);
    if (passed === 0) return dealt;
    if (blow.smallest * passed * this.passesArmor >= 1)
      return dealt + blow.armoredSum * passed * this.passesArmor;
    for (let type = 0; type < blow.armoredCount; type++)
      dealt += this.pastArmor(blow.armored[type] * passed);
    return dealt;
  }

  private pastArmor(damage: number): number {
    return Math.max(Math.min(1, damage), damage * this.passesArmor);
  }
}
