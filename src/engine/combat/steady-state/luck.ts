import type { Landing } from "../hit/attack-profile.ts";
import type { Exposure } from "../rules/common/rule-set.ts";
import type { MeanAttack } from "./mean-attack.ts";
import type { MeanShot } from "./mean-shot.ts";

/** How one shot differs from the mean one. */
export interface Luck {
  headChance: number;
  /** A headshot's and a body shot's damage, in mean shots. */
  head: number;
  body: number;
  /** What criticals and multishot add to that: the variance over the square of the mean. */
  variance: number;
}

/** Of one hit, from the two critical tiers that it can have. */
function critVariance(
  { attack, profile }: MeanAttack,
  landing: Landing,
  { critChanceBonus, critMultiplierBonus }: Exposure,
): number {
  const chance = attack.critChanceOn(landing, critChanceBonus);
  const tier = Math.floor(chance);
  const up = chance - tier;
  const low = attack.factorAt(landing, tier, critMultiplierBonus);
  const high = attack.factorAt(landing, tier + 1, critMultiplierBonus);
  const rolled = tier === 0 ? profile.nonCritChance : 0;
  const ofBonus = rolled && (1 - up) * (low - landing.multiplier) ** 2 * (1 / rolled - 1);
  return (up * (1 - up) * (high - low) ** 2 + ofBonus) / ((low + up * (high - low)) ** 2 || 1);
}

/** Call `shot.meet` first. All pellets of a shot hit one body part, and share one roll for multishot. */
export function readLuck({ attacks, pace }: MeanShot, exposure: Exposure, luck: Luck): void {
  let total = 0;
  let onHeads = 0;
  let variance = 0;
  let ofMultishot = 0;
  let headChance = 0;
  for (let index = 0; index < attacks.length; index++) {
    const own = attacks[index];
    const { attack, hits, pellets, headShare } = own;
    const damage = hits * own.damage;
    if (damage === 0) continue;
    total += damage;
    headChance = Math.max(headChance, own.headChance);
    const ofHit =
      (headShare < 1 ? (1 - headShare) * critVariance(own, attack.body, exposure) : 0) +
      (headShare && headShare * critVariance(own, attack.head, exposure));
    variance += (damage * damage * ofHit) / hits;
    ofMultishot += (damage * Math.sqrt((pellets % 1) * (1 - (pellets % 1)))) / pellets;
    // What a headshot adds to a body shot, over all shots.
    if (own.headChance > 0 && own.headChance < 1)
      onHeads += (damage * (headShare - own.headChance)) / (1 - own.headChance);
  }
  luck.headChance = headChance;
  luck.body = 1 - onHeads / (total || 1);
  luck.head = headChance > 0 ? luck.body + (1 - luck.body) / headChance : 1;
  luck.variance = (variance + ofMultishot ** 2) / (total * total || 1) + pace.unevenness;
}
