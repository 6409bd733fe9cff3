/** The free slots of a weapon, frame or companion: what may go in them, and where. */
import type { Host, SlotKind } from "#engine/model/catalogue/types.ts";
import { isDoubtful, refusal } from "#engine/model/slots/fit.ts";
import { type OwnPolarities, planForma } from "#engine/model/slots/forma.ts";
import {
  type Equipped,
  freeSlots,
  type Slots,
  slotTakes,
  withSlot,
} from "#engine/model/slots/slots.ts";
import type { SlotCounts } from "./problem.ts";

export interface Vacancy {
  host: Host;
  /** What is in it stays. */
  slots: Slots;
  /** The kinds of slot to fill. */
  kinds: readonly SlotKind[];
  polarities: OwnPolarities | null;
  /** New Forma that the build may need; null is as many as it takes. */
  formaBudget: number | null;
}

export const slotsOf = ({ host, slots, kinds }: Vacancy): SlotCounts =>
  Object.fromEntries(kinds.map((kind) => [kind, freeSlots(host, slots, kind).length]));

const openSlots = ({ host, slots, kinds }: Vacancy) =>
  kinds.flatMap((kind) => freeSlots(host, slots, kind));

/** Those of `owned` that could go into a free slot. */
export function poolFor(vacancy: Vacancy, owned: readonly Equipped[]): Equipped[] {
  const { host, slots } = vacancy;
  const open = openSlots(vacancy);
  return owned.filter(({ mod }) => {
    const slot = open.find((index) => slotTakes(host.slots[index].kind, mod));
    return slot !== undefined && !refusal(host, slots, slot, mod) && !isDoubtful(host, mod);
  });
}

/** Each way to give out the special slots, which have polarities of their own. The rest go in in order. */
export function seatings(vacancy: Vacancy, mods: readonly Equipped[]): Slots[] {
  const { host, slots } = vacancy;
  const ordinary = openSlots(vacancy).filter((slot) => host.slots[slot].kind === "mod");
  const special = openSlots(vacancy).filter((slot) => !ordinary.includes(slot));

  function seat(seated: Slots, [slot, ...later]: number[], left: readonly Equipped[]): Slots[] {
    if (slot === undefined) {
      if (left.length > ordinary.length || !left.every(({ mod }) => slotTakes("mod", mod)))
        return [];
      return [left.reduce((all, item, index) => withSlot(all, ordinary[index], item), seated)];
    }
    const fitting = left.filter(({ mod }) => mod.slot === host.slots[slot].kind);
    // Without a polarity to match, one order is as good as another.
    const tried = fitting[0]?.mod.polarity ? [...fitting, null] : [fitting[0] ?? null];
    return tried.flatMap((item) =>
      seat(
        withSlot(seated, slot, item),
        later,
        item ? left.toSpliced(left.indexOf(item), 1) : left,
      ),
    );
  }
  return seat(slots, special, mods);
}

/** The Forma that a loadout needs if the ordinary slots' polarities are swapped to suit it. */
export function formaNeeded({ host, polarities }: Vacancy, slots: Slots): number {
  const { fits, forma } = planForma(host, slots, polarities ?? undefined, true);
  return fits ? forma : Number.POSITIVE_INFINITY;
}

/** The seating that needs the fewest Forma. */
export function cheapestSeating(vacancy: Vacancy, mods: readonly Equipped[]): Slots {
  const all = seatings(vacancy, mods);
  if (all.length === 1) return all[0];
  const needs = all.map((slots) => formaNeeded(vacancy, slots));
  return all[needs.indexOf(Math.min(...needs))];
}
