import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { swingOf } from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES, type DamageType, ELEMENTS } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { typeShares } from "../hit/elements.ts";
import { prepare } from "../hit/prepare.ts";

/** The elements that a build deals, the largest first. */
export function elementsIn(build: WeaponBuild): DamageType[] {
  const { setup, totals, order } = prepare(build, "dealt", swingOf(build.scenario.goal));
  const dealt = new Float64Array(DAMAGE_TYPES.length);
  for (const { shares, baseDamage } of setup.attacks)
    for (const [type, share] of typeShares(shares, totals, order, dealt.slice()).entries())
      dealt[type] += share * baseDamage;
  return ELEMENTS.filter((type) => dealt[STAT[type]] > 0).sort(
    (a, b) => dealt[STAT[b]] - dealt[STAT[a]],
  );
}
