import { type DamageType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Defences } from "./rule-set.ts";

/** Where damage comes from. `extra` is what a mod, arcane or ability adds beside the weapon's own hits. */
export interface DamageSource {
  kind: "direct" | "explosion" | "extra" | "influence" | "status";
  /** Of an attack. */
  name?: string;
  type?: DamageType;
}

/** One kind of damage in a fight, and what each layer takes from one point of it. Worked out ahead, for speed. */
export class Blow {
  readonly source: DamageSource;
  readonly isTick: boolean;
  readonly shares = new Float64Array(TYPE_COUNT);
  toOverguard = 0;
  toShield = 0;
  /** To health before armour: the first `armoredCount` are the types that armour reduces, Toxin apart. */
  readonly armored = new Float64Array(TYPE_COUNT);
  armoredCount = 0;
  armoredSum = 0;
  smallest = 0;
  toxin = 0;
  unarmored = 0;
  /** The hits of one shot, which share a boss's cap. */
  multishot = 1;
  /** What it has taken off the layers over all runs, without overkill. */
  toAimed = 0;
  toNeighbours = 0;
  private readonly defences: Defences;

  constructor(source: DamageSource, defences: Defences) {
    this.source = source;
    this.isTick = source.kind === "status";
    this.defences = defences;
  }

  load(shares: Float64Array): void {
    const { defences } = this;
    this.shares.set(shares);
    this.toOverguard = this.toShield = this.toxin = this.unarmored = 0;
    this.armoredCount = this.armoredSum = 0;
    this.smallest = Number.POSITIVE_INFINITY;
    for (let type = 0; type < TYPE_COUNT; type++) {
      if (shares[type] === 0) continue;
      this.toOverguard += shares[type] * defences.toOverguard(type);
      this.toShield += shares[type] * defences.toShield(type);
      const toHealth = shares[type] * defences.toHealth(type, 0);
      if (type === STAT.toxin) this.toxin = toHealth;
      else if (type === STAT.true) this.unarmored = toHealth;
      else {
        this.armored[this.armoredCount++] = toHealth;
        this.armoredSum += toHealth;
        this.smallest = Math.min(this.smallest, toHealth);
      }
    }
  }

  tally(spot: number, lost: number): void {
    if (spot === 0) this.toAimed += lost;
    else this.toNeighbours += lost;
  }
}
