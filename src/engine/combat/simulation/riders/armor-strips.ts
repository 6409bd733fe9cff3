import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

const AFFINITY_METRES = 50;

/** Armour that a hit takes off for good: Flensing Spikes, Shattering Impact and their kind. */
export function armorStrips({ forms, arena }: Battle): Rider | undefined {
  const { armor } = arena.target.enemy;
  const strips = forms.some(
    ({ totals }) => totals[STAT.armorStripOnPuncture] > 0 || totals[STAT.armorPerImpact] > 0,
  );
  if (armor === 0 || !strips) return undefined;
  return {
    afterHit({ form: { totals }, part, foe, caused }) {
      if (caused & (1 << STAT.puncture)) foe.stripArmor(totals[STAT.armorStripOnPuncture]);
      if (part.blow.shares[STAT.impact] > 0) foe.stripArmor(totals[STAT.armorPerImpact] / armor);
    },
  };
}

/** Jahu Canticle. */
export function stripOnKill(battle: Battle): Rider | undefined {
  const { arena, forms, build } = battle;
  if (!build.scenario.killStacks || !battle.hasStat("stripOnKill")) return undefined;
  const spots = [
    0,
    ...arena.layout.around(0).spots.subarray(0, arena.layout.within(0, AFFINITY_METRES)),
  ];
  return {
    onKill() {
      const share = forms[0].totals[STAT.stripOnKill];
      for (const spot of spots) {
        const foe = arena.foeAt(spot);
        foe.stripArmor(share);
        foe.stripShield?.(share);
      }
    },
  };
}
