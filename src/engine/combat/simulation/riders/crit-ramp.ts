import { STAT } from "#engine/model/effects/stats.ts";
import { steadyCritChance } from "../../hit/formula.ts";
import { CRIT_PER_HIT } from "../../hit/scaling-bonuses.ts";
import { MICROSECONDS } from "../../rules/common/rule-set.ts";
import type { Battle } from "../core/battle.ts";
import type { Part } from "../core/form.ts";
import type { Rider } from "../core/rider.ts";

const MOST_HITS_A_SECOND = 30;

/** Secondary Enervate: each hit raises the critical chance, until enough of them have been of tier 2 or more. */
export function critRamp(battle: Battle): Rider | undefined {
  if (!battle.hasStat("bigCritsToReset")) return undefined;
  const { agenda, build } = battle;
  const firesProjectiles = build.weapon.tags.includes("PROJECTILE");
  let [hits, bigCrits] = [0, 0];
  /** The hits before this instant, since all pellets of a shot get the same bonus. */
  let [held, heldAt] = [0, -1];
  let [second, hitsThisSecond] = [0, 0];
  const countedNow: Part[] = [];

  function count(): boolean {
    const now = Math.floor(agenda.now / MICROSECONDS);
    hitsThisSecond = now === second ? hitsThisSecond + 1 : 1;
    second = now;
    if (hitsThisSecond <= MOST_HITS_A_SECOND) hits++;
    return hitsThisSecond <= MOST_HITS_A_SECOND;
  }

  return {
    reset() {
      hits = bigCrits = second = hitsThisSecond = 0;
      heldAt = -1;
    },
    beforeHit(hit) {
      if (heldAt !== agenda.now) {
        heldAt = agenda.now;
        held = hits;
        countedNow.length = 0;
      }
      const { form, part } = hit;
      const { setup } = form.current();
      if (form.totals[STAT.bigCritsToReset] === 0) return;
      // The profile has the ramp's mean, which gives way to this moment's.
      const landing = hit.onHead ? part.attack.head : part.attack.body;
      const steady = steadyCritChance(setup, part.attack.base, form.totals, landing.part);
      hit.critBonus += steady + CRIT_PER_HIT * held - landing.critChance;
    },
    afterHit({ form, part, tier }) {
      // A hitscan shot is one hit, whatever its multishot or punch through, and so is an explosion.
      const countsEach = !part.attack.base.radial && (firesProjectiles || form.profile.isBeam);
      if (!countsEach && countedNow.includes(part)) return;
      countedNow.push(part);
      if (count() && tier >= 2 && ++bigCrits >= form.totals[STAT.bigCritsToReset])
        hits = bigCrits = 0;
    },
    onTick(_, type) {
      if (type === STAT.blast) count();
    },
  };
}
