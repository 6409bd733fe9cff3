import { drainIn } from "../../loadout/drain.ts";
import { swapSlots } from "../../loadout/loadout.ts";
import { sum } from "../../numbers.ts";
import type { WeaponBuild } from "../../weapon/build.ts";
import { prepare } from "../../weapon/setup.ts";
import { pairingOf } from "./element-orders.ts";

const pairingIn = (build: WeaponBuild) => pairingOf(prepare(build, "dealt").order);

/** Moves Auto-fill's mods onto the player's own polarities, as far as the elements stay as they are. */
export function suitedToPolarities(build: WeaponBuild): WeaponBuild {
  const { weapon, loadout, polarities } = build;
  if (!polarities) return build;
  const drainOf = (own: WeaponBuild) =>
    sum(own.loadout.map((item, slot) => drainIn(item, polarities.slots[slot] ?? undefined)));
  const movable = [...loadout.keys()].filter(
    (slot) => weapon.slots[slot].kind === "mod" && (!loadout[slot] || loadout[slot].isFree),
  );
  const [drain, pairing] = [drainOf(build), pairingIn(build)];
  const better = movable
    .flatMap((from, index) => movable.slice(index + 1).map((to) => swapSlots(loadout, from, to)))
    .map((swapped) => ({ ...build, loadout: swapped }))
    .find((own) => drainOf(own) < drain && pairingIn(own) === pairing);
  return better ? suitedToPolarities(better) : build;
}
