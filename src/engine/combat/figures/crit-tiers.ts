import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { floor } from "#engine/shared/numbers.ts";
import { prepare } from "../hit/prepare.ts";

export interface CritTier {
  /** 0 is no critical, 1 yellow, 2 orange, 3 and above red. */
  tier: number;
  chance: number;
  multiplier: number;
}

/** How body hits of the main attack fall among the critical tiers. */
export function critTiers(build: WeaponBuild): CritTier[] {
  const [attack] = prepare(build, "dealt").profile.attacks;
  const chance = attack.body.critChance;
  const lowest = floor(chance);

  const odds = [0, 0, 0];
  for (const [step, rolled] of [1 - (chance - lowest), chance - lowest].entries()) {
    const raised = lowest + step > 0 ? attack.tierUpChance : 0;
    odds[step] += rolled * (1 - raised);
    odds[step + 1] += rolled * raised;
  }
  return odds
    .map((share, step) => ({
      tier: lowest + step,
      chance: share,
      multiplier: 1 + (lowest + step) * attack.gainPerTier(attack.body),
    }))
    .filter((tier) => tier.chance > 1e-9);
}
