import type { Host, Mod, SlotKind } from "../catalogue/types.ts";
import { equippedIn, type Slots, slotTakes } from "./slots.ts";

/** Why the game would not let a mod be where it is. */
export type Refusal =
  | { reason: "wrongSlot"; belongsIn: SlotKind }
  | { reason: "needs"; tag: string }
  | { reason: "notWith"; tag: string }
  | { reason: "abilityReplaced" }
  | { reason: "duplicate" }
  | { reason: "family"; other: Mod };

/** A subsumed ability's augment fits the frame that received the ability. */
const isBorrowed = ({ swapped }: Host, { augments }: Mod) =>
  swapped !== undefined && swapped.gained === augments;

export const isOfClass = (host: Host, mod: Mod) =>
  mod.needs.length === 0 || isBorrowed(host, mod) || host.tags.includes(mod.needs[0]);

/** Why a mod does not go on this host at all. */
export function hostRefusal(host: Host, mod: Mod): Refusal | undefined {
  if (isBorrowed(host, mod)) return undefined;
  if (host.swapped && host.swapped.lost === mod.augments) return { reason: "abilityReplaced" };
  const missing = mod.needs.find((tag) => !host.tags.includes(tag));
  if (missing !== undefined) return { reason: "needs", tag: missing };
  const barred = mod.notWith.find((tag) => host.tags.includes(tag));
  return barred === undefined ? undefined : { reason: "notWith", tag: barred };
}

/** Why a mod cannot take this slot, given what is in the others. */
export function refusal(host: Host, slots: Slots, slot: number, mod: Mod): Refusal | undefined {
  if (!slotTakes(host.slots[slot].kind, mod)) return { reason: "wrongSlot", belongsIn: mod.slot };
  const refused = hostRefusal(host, mod);
  if (refused || mod.slot === "shard") return refused;
  const other = slots.find((item, index) => index !== slot && item?.mod.family === mod.family);
  if (!other) return undefined;
  return other.mod.key === mod.key
    ? { reason: "duplicate" }
    : { reason: "family", other: other.mod };
}

/** What is wrong with each slot. Conflicts come only from a link, or from a change of ability or parts. */
export const conflicts = (host: Host, slots: Slots) =>
  slots.map((item, slot) => (item ? refusal(host, slots, slot, item.mod) : undefined));

export const isLegal = (host: Host, slots: Slots) => !conflicts(host, slots).some(Boolean);

/**
 * The mods that count, which leaves out those that the item refuses and the second of a family.
 * Another weapon's riven still counts, since the player confirmed placing it.
 */
export const workingIn = (host: Host, slots: Slots) =>
  equippedIn(slots).filter(
    ({ mod }, index, all) =>
      mod.rarity === "riven" ||
      mod.slot === "shard" ||
      (!hostRefusal(host, mod) &&
        all.findIndex((item) => item.mod.family === mod.family) === index),
  );

/** Sources disagree on whether the mod fits. The player may place it, with a warning; Auto-fill does not. */
export const isDoubtful = (host: Host, mod: Mod) =>
  mod.doubtfulWith.some((tag) => host.tags.includes(tag));

export const canSwap = (host: Host, slots: Slots, from: number, to: number) =>
  [
    [from, to],
    [to, from],
  ].every(([origin, target]) => {
    const item = slots[origin];
    return !item || slotTakes(host.slots[target].kind, item.mod);
  });
