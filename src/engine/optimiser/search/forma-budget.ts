import type { Polarity } from "#engine/model/catalogue/types.ts";
import { listedDrain, slotDrain } from "#engine/model/slots/drain.ts";
import { capacityWith, MAX_FORMA } from "#engine/model/slots/forma.ts";
import { type Equipped, equippedIn } from "#engine/model/slots/slots.ts";
import { atLeastZero, sum } from "#engine/shared/numbers.ts";
import { type Capacity, type Limit, weightOf } from "./problem.ts";
import { formaNeeded, seatings, type Vacancy } from "./vacancy.ts";

/** What a matching polarity is taken to be worth. Each price gives one limit, and all hold. */
const PRICES = [0, 3, 5, 7, 20];

/**
 * Only so many slots can match. Charging each of them a price, and letting every mod save whatever
 * it would above that price, never overstates the drain. A polarity that the item has but few mods
 * want is better given away free.
 */
function drainLimits(vacancy: Vacancy, budget: number): Limit[] {
  const { host, slots, kinds, polarities } = vacancy;
  const own = host.slots.flatMap(({ kind, polarity }, slot) =>
    kind === "mod" || slots[slot] || kinds.includes(kind)
      ? ((polarities ? polarities.slots[slot] : polarity) ?? [])
      : [],
  );
  const capacity = capacityWith(host, budget + (polarities?.forma ?? 0));

  function limitAt(price: number, free: readonly Polarity[]): Limit {
    function weigh(item: Equipped): number {
      const listed = listedDrain(item);
      const isFree = free.some((polarity) => polarity === item.mod.polarity);
      return listed - atLeastZero(listed - slotDrain(listed, "match") - (isFree ? 0 : price));
    }
    const matches = budget + own.filter((polarity) => !free.includes(polarity)).length;
    return {
      weigh,
      most: capacity + matches * price - weightOf({ weigh, most: 0 }, equippedIn(slots)),
    };
  }

  const rare = own.filter((polarity) => polarity !== "madurai" && polarity !== "omni");
  return (rare.length > 0 ? [[], rare] : [[]]).flatMap((free) =>
    PRICES.map((price) => limitAt(price, free)),
  );
}

/** With no budget, a build must still fit once every slot has its Forma, unless the mods already placed are too much. */
export function fullFormaLimits({ host, slots, formaBudget }: Vacancy): Limit[] {
  if (formaBudget !== null) return [];
  const weigh = (item: Equipped) => slotDrain(listedDrain(item), "match");
  const most = capacityWith(host, MAX_FORMA) - sum(equippedIn(slots).map(weigh));
  return most < 0 ? [] : [{ weigh, most }];
}

/** Takes no more than `old` in any slot. */
function drainsNoMore(fresh: Equipped, old: Equipped): boolean {
  const [own, other] = [listedDrain(fresh), listedDrain(old)];
  return fresh.mod.polarity === old.mod.polarity
    ? own <= other
    : slotDrain(own, "wrong") <= slotDrain(other, "match");
}

export function capacityOf(vacancy: Vacancy): Capacity | undefined {
  const { formaBudget } = vacancy;
  if (formaBudget === null) return undefined;
  // Many sets of mods have the same drains, and planning their Forma is slow.
  const known = new Map<string, boolean>();
  return {
    limits: drainLimits(vacancy, formaBudget),
    fits(mods) {
      const drains = mods.map(
        (item) => `${item.mod.slot} ${item.mod.polarity} ${listedDrain(item)}`,
      );
      const key = drains.sort().join();
      const fits =
        known.get(key) ??
        seatings(vacancy, mods).some((slots) => formaNeeded(vacancy, slots) <= formaBudget);
      known.set(key, fits);
      return fits;
    },
    canReplace: (fresh, old) =>
      fresh.length === 0
        ? old.every((item) => listedDrain(item) >= 0)
        : old.length === 1 && drainsNoMore(fresh[0], old[0]),
  };
}
