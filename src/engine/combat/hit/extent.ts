import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import { COMPRESSED_RADIUS } from "./scaling-bonuses.ts";
import type { Setup } from "./setup.ts";

/** How far a weapon's hits carry, with every mod counted. `crowd/reach.ts` lays this over a crowd. */
export class Extent {
  readonly isSwing: boolean;
  readonly distance: number;
  /** Metres from mods, on top of each attack's own. */
  punchThrough = 0;
  radiusScale = 1;
  tendrils = 0;
  /** A swing's metres, and the share of its damage that goes on to each next enemy. */
  range = 0;
  followThrough = 0;
  /** The half-angle of the aimed shot's cone. 0 where it is unknown. */
  spreadDegrees = 0;
  private readonly listedRadius: number;
  /** Under Primary Compression. A cloud keeps its size. */
  private readonly canShrink: boolean;
  private readonly setup: Setup;

  constructor(setup: Setup) {
    this.setup = setup;
    this.isSwing = setup.sweep !== undefined;
    this.distance = setup.distance;
    this.listedRadius = setup.attacks.find(({ radial }) => radial)?.falloff?.end ?? Infinity;
    this.canShrink =
      setup.compressibleMetres > 0 && !setup.attacks.some(({ repeats }) => repeats?.lingers);
  }

  load(totals: Totals): void {
    const { sweep, spreadDegrees = 0 } = this.setup;
    this.punchThrough = totals[STAT.punchThrough];
    const added = totals[STAT.blastMetres] && totals[STAT.blastMetres] / this.listedRadius;
    this.radiusScale = atLeastZero(1 + totals[STAT.blastRadius] + added);
    if (this.canShrink && totals[STAT.damagePerMetre] > 0) this.radiusScale *= COMPRESSED_RADIUS;
    this.tendrils = totals[STAT.tendrils];
    // How a penalty applies is unknown, so it widens the cone as much as a bonus narrows it.
    const accuracy = totals[STAT.accuracy];
    this.spreadDegrees = spreadDegrees * (accuracy < 0 ? 1 - accuracy : 1 / (1 + accuracy));
    if (!sweep) return;
    this.range = atLeastZero(sweep.range + totals[STAT.range]);
    this.followThrough = lesser(1, atLeastZero(sweep.followThrough + totals[STAT.followThrough]));
  }

  /** Changes whenever a shot may reach other enemies than before. */
  get key(): number {
    const { punchThrough, radiusScale, tendrils, range, followThrough } = this;
    return (
      punchThrough + 1e3 * radiusScale + 1e5 * tendrils + Math.PI * range + Math.E * followThrough
    );
  }
}
