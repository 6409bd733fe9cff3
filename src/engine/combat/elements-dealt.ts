import { DAMAGE_TYPES, type DamageType, ELEMENTS } from "../effects/damage-types.ts";
import { STAT } from "../effects/stats.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { typeShares } from "../weapon/elements.ts";
import { prepare } from "../weapon/setup.ts";

/** The elements that a build deals, the largest first. */
export function elementsIn(build: WeaponBuild): DamageType[] {
  const { setup, totals, order } = prepare(build, "dealt");
  const dealt = new Float64Array(DAMAGE_TYPES.length);
  for (const { shares, baseDamage } of setup.attacks)
    for (const [type, share] of typeShares(shares, totals, order, dealt.slice()).entries())
      dealt[type] += share * baseDamage;
  return ELEMENTS.filter((type) => dealt[STAT[type]] > 0).sort(
    (a, b) => dealt[STAT[b]] - dealt[STAT[a]],
  );
}
