/** The average shot of a fight, with no dice, and the statuses that a run of them leaves. */
import { DAMAGE_TYPES, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "../hit/base-stats.ts";
import type { ElementOrder } from "../hit/elements.ts";
import type { Engagement } from "../hit/engagement.ts";
import { durationScale } from "../hit/status.ts";
import type { Barrage, Defences, Exposure } from "../rules/common/rule-set.ts";
import { MeanAttack } from "./mean-attack.ts";
import { Pace } from "./pace.ts";

/** A combo's forced procs go with the main attack, and weigh as much as the hits that force them. */
function forcedProcs(attack: BaseAttack, combo: Engagement["combo"], catchable: Uint8Array) {
  const hits = combo?.hits ?? [];
  const meanOver = (weightOf: (strength: number) => number) =>
    Float64Array.from(DAMAGE_TYPES, (name, type) => {
      const weights = hits.map(({ multiplier }) => weightOf(multiplier));
      const forcing = weights.filter((_, hit) => hits[hit].forcedProcs.includes(name));
      const own = attack.forcedProcs.filter((forced) => forced === name).length;
      return catchable[type] * (own + sum(forcing) / (sum(weights) || 1));
    });
  return { procs: meanOver(() => 1), seeds: meanOver((strength) => strength) };
}

export class MeanShot implements Barrage {
  readonly attacks: MeanAttack[];
  readonly pace: Pace;
  hits = 0;
  readonly types = new Int32Array(TYPE_COUNT);
  typeCount = 0;
  readonly procs = new Float64Array(TYPE_COUNT);
  readonly windowShots = new Float64Array(TYPE_COUNT);
  longestScale = 1;
  shortestScale = 1;
  private readonly statusSeconds: Float64Array;

  constructor({ prepared: { setup }, body, combo, meeting }: Engagement, defences: Defences) {
    const catchable = Uint8Array.from(DAMAGE_TYPES.keys(), (type) => +defences.canCatch(type));
    this.attacks = setup.attacks.map((attack, index) => {
      const forced = forcedProcs(attack, index === 0 ? combo : undefined, catchable);
      return new MeanAttack(setup, attack, body, catchable, forced);
    });
    this.pace = new Pace(setup, combo, meeting);
    this.statusSeconds = Float64Array.from(DAMAGE_TYPES.keys(), (type) =>
      setup.rules.statusSeconds(type, 1),
    );
  }

  load(high: Totals, low: Totals, order: ElementOrder): void {
    const { attacks, pace, procs, types, windowShots, statusSeconds } = this;
    pace.load(high, low);
    this.longestScale = durationScale(high);
    this.shortestScale = durationScale(low);
    this.hits = 0;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index];
      attack.load(high, low, order);
      this.hits += attack.hits;
      for (let type = 0; type < TYPE_COUNT; type++) {
        procs[type] = (index === 0 ? 0 : procs[type]) + attack.hits * attack.procs[type];
      }
    }

    let count = 0;
    let seconds = 0;
    let shots = 0;
    for (let type = 0; type < TYPE_COUNT; type++) {
      if (procs[type] === 0) continue;
      // Most statuses last equally long.
      if (statusSeconds[type] !== seconds) {
        seconds = statusSeconds[type];
        shots = pace.shotsBy(pace.start + seconds * this.longestScale) - 0.5;
      }
      types[count++] = type;
      windowShots[type] = shots;
    }
    this.typeCount = count;
  }

  meet(exposure: Exposure): void {
    for (let index = 0; index < this.attacks.length; index++) this.attacks[index].meet(exposure);
  }

  /** The hits behind one shot's procs of a type, summed. Call `meet` first. */
  seedOf(type: number): number {
    let seed = 0;
    for (let index = 0; index < this.attacks.length; index++)
      seed += this.attacks[index].seedOf(type);
    return seed;
  }

  ticksBy(seconds: number, delay: number, count: number): number {
    return this.pace.ticksBy(seconds, delay, count);
  }
}
