/** What each mod of a set is worth, by the model's sketch. */
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import type { Workbench } from "./workbench.ts";

/** With equal scores, a mod that does nothing stays out. */
export const TIE = 1e-9;

interface Sketch {
  whole: number;
  shares: number[];
}

/** By a draft's mods. Many mods are tried in the same draft. */
const sketches = new WeakMap<readonly Equipped[], Sketch>();

export const without = (mods: readonly Equipped[], out: Equipped) =>
  mods.filter((own) => own !== out);

export class Worths {
  /** By mod, the share of its worth that its ranks bring. An element's first rank can be most of it. */
  readonly slopes: Map<Mod, number>;
  private readonly bench: Workbench;
  private readonly ranks: ReadonlyMap<Mod, number>;

  /** `ranks` are those that the player owns. */
  constructor(bench: Workbench, ranks: ReadonlyMap<Mod, number>, slopes: Map<Mod, number>) {
    this.bench = bench;
    this.ranks = ranks;
    this.slopes = slopes;
  }

  /** The share of the score that is lost without a mod. */
  shareOf(mods: readonly Equipped[], item: Equipped, whole: number) {
    return whole > 0 ? 1 - Math.max(0, this.bench.sketch(without(mods, item))) / whole : TIE;
  }

  private sharesOf(mods: readonly Equipped[], whole: number): number[] {
    return mods.map((item) => {
      const share = this.shareOf(mods, item, whole);
      this.learnSlope(mods, item, whole, share);
      return share;
    });
  }

  learnSlope(mods: readonly Equipped[], item: Equipped, whole: number, share: number): void {
    const { mod, rank } = item;
    if (share <= 0 || whole <= 0 || this.bench.variant.table.elementsOf(item).length === 0) return;
    const other = rank > 0 ? 0 : (this.ranks.get(mod) ?? 0);
    if (other === rank) return;
    const change =
      this.bench.sketch(mods.with(mods.indexOf(item), this.bench.at(mod, other))) / whole - 1;
    this.slopes.set(mod, ((change / (other - rank)) * (rank + 1)) / share);
  }

  /** Later sketches are then relative to these mods. */
  of(mods: readonly Equipped[]): Sketch {
    const known = sketches.get(mods);
    const isInFocus = this.bench.scored === mods;
    if (known && isInFocus) return known;
    if (!isInFocus) this.bench.score(mods);
    const whole = this.bench.sketch(mods);
    const sketch = { whole, shares: known?.shares ?? this.sharesOf(mods, whole) };
    sketches.set(mods, sketch);
    return sketch;
  }
}
