/** How a boss shrinks the damage that it takes. No source gives the rule for the cap on a second. */

import type { DpsBand } from "#engine/model/catalogue/enemies.ts";

/** One of `multishot` hits, after all other multipliers. Together they approach the boss's cap. */
export function attenuatedHit(
  damage: number,
  multishot: number,
  maxHealth: number,
  capShare: number,
): number {
  const cap = capShare * maxHealth;
  return (damage * cap) / (damage * multishot + cap);
}

/** The share of its damage that a weapon deals, by its damage a second before criticals. */
export function shareByDps(bands: readonly DpsBand[], dps: number): number {
  for (let band = bands.length - 1; band >= 0; band--) {
    const { above, share, plus } = bands[band];
    if (dps > above) return share + plus / dps;
  }
  return 1;
}
