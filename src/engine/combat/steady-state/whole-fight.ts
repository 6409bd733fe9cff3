/** The time per kill of a whole fight, with no dice: its forms in a cycle, its crowd and its earned stacks. */

import { type WeaponBuild, withMode } from "#engine/model/builds/weapon-build.ts";
import { contributionsOf, totalsOf } from "#engine/model/effects/effects.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { chargingMode } from "#engine/model/items/modes.ts";
import { groupBy } from "#engine/shared/lists.ts";
import type { ElementOrder } from "../hit/elements.ts";
import { prepare, sourcesOf } from "../hit/prepare.ts";
import { Bonuses } from "./bonuses.ts";
import { Bout } from "./bout.ts";
import type { Group } from "./groups.ts";

export class WholeFight {
  private readonly bouts: Bout[];
  /** The enemies with armour, and those without. In a sketch, the one that took longest stands for its kind. */
  private readonly kinds: { bouts: Bout[]; slowest: Bout | undefined; weight: number }[];

  constructor(build: WeaponBuild) {
    const charging = chargingMode(build.weapon, build.mode);
    const builds = charging ? [build, withMode(build, charging)] : [build];
    const groups = builds.map(() => new Map<number, Group[]>());
    this.bouts = build.scenario.enemies.map((target) => new Bout(builds, target, groups));
    this.kinds = groupBy(this.bouts, ({ forms }) => forms[0].duel.defences.armor > 0).map(
      (bouts) => ({ bouts, slowest: undefined, weight: 1 }),
    );
  }

  /** Each form against each enemy. */
  get duels() {
    return this.bouts.flatMap(({ forms }) => forms.map(({ duel }) => duel));
  }

  /** `plain` has the effects that always hold, and `bonuses` all others. */
  timePerKill(plain: Totals, bonuses: readonly Bonuses[], order: ElementOrder): number {
    const { bouts, kinds } = this;
    let seconds = 0;
    for (const bout of bouts) seconds += bout.secondsPerKill(plain, bonuses, order);
    for (const kind of kinds) {
      let total = 0;
      for (const bout of kind.bouts) {
        total += bout.seconds;
        if (!kind.slowest || bout.seconds > kind.slowest.seconds) kind.slowest = bout;
      }
      kind.weight = total / (kind.slowest as Bout).seconds / bouts.length || 1;
    }
    return seconds / bouts.length;
  }

  /** Several times quicker, and good only for comparing builds like the last one that `timePerKill` was given. */
  sketchedTime(plain: Totals, bonuses: readonly Bonuses[], order: ElementOrder): number {
    let seconds = 0;
    for (const { slowest, weight } of this.kinds) {
      if (!slowest) return this.timePerKill(plain, bonuses, order);
      seconds += weight * slowest.sketchedSeconds(plain, bonuses, order);
    }
    return seconds;
  }
}

/** What `timePerKill` would simulate. Infinite for a build that does no damage. */
export function expectedTimePerKill(build: WeaponBuild): number {
  const sources = sourcesOf(build);
  const { situation, order } = prepare(build, "dealt");
  const always = sources.map((source) => ({
    ...source,
    effects: source.effects.filter(({ when }) => when.length === 0),
  }));
  const plain = totalsOf(contributionsOf(always, situation));
  return new WholeFight(build).timePerKill(plain, [new Bonuses(sources)], order);
}
