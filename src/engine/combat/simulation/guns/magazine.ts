import { ammoPerShot, magazineSize, stopsToReload } from "../../hit/rates.ts";
import type { Form } from "../core/form.ts";

const SLACK = 1e-9;

/** A form's rounds. It counts what is spent, since a bonus can change the size in mid-fight. */
export class Magazine {
  readonly form: Form;
  /** False for a bow, and for a weapon that never runs dry. */
  readonly runsDry: boolean;
  spent = 0;
  private knownSize = 0;
  private knownCost = 0;
  private knownAt = -1;

  constructor(form: Form) {
    this.form = form;
    this.runsDry = stopsToReload(form.profile.setup);
  }

  get size(): number {
    return this.measured().knownSize;
  }

  /** Of one shot. */
  get cost(): number {
    return this.measured().knownCost;
  }

  get left(): number {
    return this.runsDry ? Math.max(0, this.size - this.spent) : 0;
  }

  /** Whether it cannot pay for so many more shots. */
  lacks(shots: number): boolean {
    return this.runsDry && this.size - this.spent < shots * this.cost - SLACK;
  }

  refill(share: number, rounds: number): void {
    if (this.runsDry) this.spent = Math.max(0, this.spent - share * this.size - rounds);
  }

  private measured(): this {
    const { profile, totals, loads } = this.form;
    if (loads === this.knownAt) return this;
    this.knownAt = loads;
    this.knownSize = magazineSize(profile.setup, totals);
    this.knownCost = ammoPerShot(profile.setup, totals);
    return this;
  }
}
