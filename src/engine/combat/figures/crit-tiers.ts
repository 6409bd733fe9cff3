import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { BODY } from "#engine/model/enemies/body-parts.ts";
import { floor } from "#engine/shared/numbers.ts";
import { critChance, critMultiplier, gainPerTier } from "../hit/hit.ts";
import { prepare } from "../hit/setup.ts";

export interface CritTier {
  /** 0 is no critical, 1 yellow, 2 orange, 3 and above red. */
  tier: number;
  chance: number;
  multiplier: number;
}

/** How body hits of the main attack fall among the critical tiers. */
export function critTiers(build: WeaponBuild): CritTier[] {
  const { setup, totals } = prepare(build, "dealt");
  const [attack] = setup.attacks;
  const chance = critChance(setup, attack, totals);
  const gain = gainPerTier(attack, critMultiplier(setup, attack, totals), BODY);
  const lowest = floor(chance);

  const odds = [0, 0, 0];
  for (const [step, rolled] of [1 - (chance - lowest), chance - lowest].entries()) {
    const raised = lowest + step > 0 ? Math.min(1, totals[STAT.critTierChance]) : 0;
    odds[step] += rolled * (1 - raised);
    odds[step + 1] += rolled * raised;
  }
  return odds
    .map((share, step) => ({
      tier: lowest + step,
      chance: share,
      multiplier: 1 + (lowest + step) * gain,
    }))
    .filter((tier) => tier.chance > 1e-9);
}
