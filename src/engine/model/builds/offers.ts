/** How much each mod or buff adds to a build, by the score that the caller gives. */

import { relativeChange } from "#engine/shared/numbers.ts";
import type { Host, Mod } from "../catalogue/types.ts";
import { isDoubtful, isOfClass, type Refusal, refusal } from "../slots/fit.ts";
import { type Equipped, isArcane, type Slots, slotTakes, withSlot } from "../slots/slots.ts";
import type { ActiveBuff } from "./buffs.ts";
import { type Build, withBuff } from "./build.ts";

type Score = (slots: Slots) => number;

/** For each slot, how much higher the figure is with its mod than without. */
export function gainsIn(slots: Slots, score: Score): number[] {
  const current = score(slots);
  return slots.map((item, slot) =>
    item ? relativeChange(current, score(withSlot(slots, slot, null))) : 0,
  );
}

/** What one more buff would add. */
export const buffGain = <Own extends Build>(
  build: Own,
  active: ActiveBuff,
  score: (build: Own) => number,
) => relativeChange(score(withBuff(build, active)), score(build));

export interface Offer extends Equipped {
  /** Compared with the current build, including the mod now in the slot. */
  gain: number;
  refusal: Refusal | undefined;
  doubtful: boolean;
}

/** Every mod of the host's classes for one slot: best first, refused ones last. Each is at the rank owned, or else its highest. */
export function offersIn(
  host: Host,
  slots: Slots,
  slot: number,
  mods: readonly Mod[],
  score: Score,
  ownedRank?: (mod: Mod) => number | null,
): Offer[] {
  const current = score(slots);
  const { kind } = host.slots[slot];
  return mods
    .filter((mod) => slotTakes(kind, mod) && (isArcane(kind) || isOfClass(host, mod)))
    .map((mod) => {
      const refused = refusal(host, slots, slot, mod);
      const item = { mod, rank: ownedRank?.(mod) ?? mod.maxRank };
      const gain = refused ? 0 : relativeChange(score(withSlot(slots, slot, item)), current);
      return { ...item, gain, refusal: refused, doubtful: isDoubtful(host, mod) };
    })
    .sort(
      (a, b) =>
        Number(Boolean(a.refusal)) - Number(Boolean(b.refusal)) ||
        b.gain - a.gain ||
        a.mod.name.localeCompare(b.mod.name, "en"),
    );
}
