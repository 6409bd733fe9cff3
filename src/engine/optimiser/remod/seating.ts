/** Swapping polarities upsets a weapon's other configs, so the mods are moved instead wherever that can be done. */
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { isDamageType } from "#engine/model/effects/damage-types.ts";
import { capacityNow, type OwnPolarities, planForma } from "#engine/model/slots/forma.ts";
import { pairingIn } from "../weapon/rearrange.ts";

export function fitsAsItIs({ weapon, slots }: WeaponBuild, copy: OwnPolarities): boolean {
  const { forma, fittings, fits } = planForma(weapon, slots, copy, true);
  return fits && forma + fittings.length === 0;
}

/** The copy with its polarities swapped as the build needs. Undefined if it needs no swap. */
export function swappedFor({ weapon, slots, polarities }: WeaponBuild): OwnPolarities | undefined {
  if (!polarities || capacityNow(weapon, slots, polarities).fits) return undefined;
  const plan = planForma(weapon, slots, polarities, true);
  if (!plan.fits || plan.forma + plan.fittings.length > 0) return undefined;
  return { ...polarities, slots: plan.slots.map(({ had }) => had ?? null) };
}

/** The same mods and combined elements, with no swap needed. Unchanged where no order of the mods gives that. */
export function seated(build: WeaponBuild): WeaponBuild {
  const { weapon, slots, polarities } = build;
  const wanted = swappedFor(build)?.slots;
  if (!wanted || !polarities) return build;
  const ordinary = [...slots.keys()].filter((slot) => weapon.slots[slot].kind === "mod");
  const isTyped = (slot: number) => slots[slot]?.mod.effects.some(({ stat }) => isDamageType(stat));
  const pairing = pairingIn(build);
  const tried = new Set<string>();

  /** `order` has the slot that each mod comes from. */
  function completed(order: number[]): WeaponBuild | undefined {
    const left = ordinary.filter((from) => !order.includes(from));
    // Only the order of the elements matters, so one start with the same order and rest will do.
    const key = `${order.filter(isTyped)} ${left}`;
    if (tried.has(key)) return undefined;
    tried.add(key);
    if (left.length === 0) {
      const moved = slots.map((_, slot) => slots[order[ordinary.indexOf(slot)] ?? slot]);
      const own = { ...build, slots: moved };
      return pairingIn(own) === pairing ? own : undefined;
    }
    const slot = ordinary[order.length];
    for (const from of left.sort((a, b) => Number(b === slot) - Number(a === slot))) {
      const own = wanted?.[from] === polarities?.slots[slot] && completed([...order, from]);
      if (own) return own;
    }
    return undefined;
  }
  return completed([]) ?? build;
}
