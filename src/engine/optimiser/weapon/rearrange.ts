import { prepare } from "#engine/combat/hit/prepare.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { drainIn } from "#engine/model/slots/drain.ts";
import { swapSlots } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";
import { pairingOf } from "./problem/element-orders.ts";

export const pairingIn = (build: WeaponBuild) => pairingOf(prepare(build, "dealt").order);

/** Moves Auto-fill's mods onto the player's own polarities, as far as the elements stay as they are. */
export function suitedToPolarities(build: WeaponBuild): WeaponBuild {
  const { weapon, slots, polarities } = build;
  if (!polarities) return build;
  const drainOf = (own: WeaponBuild) =>
    sum(own.slots.map((item, slot) => drainIn(item, polarities.slots[slot] ?? undefined)));
  const movable = [...slots.keys()].filter(
    (slot) => weapon.slots[slot].kind === "mod" && (!slots[slot] || slots[slot].isFree),
  );
  const [drain, pairing] = [drainOf(build), pairingIn(build)];
  const better = movable
    .flatMap((from, index) => movable.slice(index + 1).map((to) => swapSlots(slots, from, to)))
    .map((swapped) => ({ ...build, slots: swapped }))
    .find((own) => drainOf(own) < drain && pairingIn(own) === pairing);
  return better ? suitedToPolarities(better) : build;
}
