import type { Coverage, Host, Mod, SlotKind } from "../catalogue/types.ts";
import { type AnyStat, type Effect, effectAtRank, type Source } from "../effects/effects.ts";

export interface Equipped {
  mod: Mod;
  rank: number;
  /** Auto-fill placed this mod and may replace it. A mod without this flag is pinned. */
  isFree?: true;
}

/** What is in each of a host's slots. */
export type Slots = readonly (Equipped | null)[];

export const atMaxRank = (mod: Mod): Equipped => ({ mod, rank: mod.maxRank });

export const emptySlots = (host: Host): Slots => host.slots.map(() => null);

export const equippedIn = (slots: Slots) => slots.filter((item) => item !== null);

export const modsIn = (slots: Slots) => equippedIn(slots).map(({ mod }) => mod);

export const isArcane = (kind: SlotKind) => kind.endsWith("Arcane");

export const usesCapacity = (kind: SlotKind) => !isArcane(kind) && kind !== "shard";

export const slotTakes = (kind: SlotKind, mod: Mod) =>
  mod.slot === kind || (kind === "mod" && mod.slot === "exilus");

/** How much of the whole card is counted. */
export function coverageOf({ coverage }: Mod): Coverage {
  if (coverage.every((line) => line === "counted")) return "counted";
  return coverage.every((line) => line === "notCounted") ? "notCounted" : "partly";
}

export const withSlot = (slots: Slots, slot: number, item: Equipped | null): Slots =>
  slots.with(slot, item);

export const swapSlots = (slots: Slots, from: number, to: number): Slots =>
  slots.with(from, slots[to]).with(to, slots[from]);

export const withoutKinds = (host: Host, slots: Slots, kinds: readonly SlotKind[]): Slots =>
  slots.map((item, slot) => (kinds.includes(host.slots[slot].kind) ? null : item));

/** The empty slots of one kind. */
export const freeSlots = (host: Host, slots: Slots, kind: SlotKind) =>
  host.slots.flatMap((slot, index) => (slot.kind === kind && !slots[index] ? index : []));

function setFactor({ set }: Mod, equipped: readonly Equipped[]): number {
  if (!set) return 1;
  const pieces = equipped.filter(({ mod }) => mod.set?.name === set.name).length;
  return set.factors[Math.min(pieces - 2, set.factors.length - 1)] ?? 1;
}

/** Each mod's effects at its rank and with its set bonus, in slot order. */
function sourcesOf<Of extends AnyStat>(
  equipped: readonly Equipped[],
  effectsOf: (mod: Mod) => Effect<Of>[],
): Source<Of>[] {
  return equipped.map(({ mod, rank }) => {
    const factor = setFactor(mod, equipped);
    const effects = effectsOf(mod).map((effect) => effectAtRank(effect, rank, mod.maxRank, factor));
    // A riven's elements combine last-listed first.
    if (mod.rarity === "riven") effects.reverse();
    return { kind: "mod", key: mod.key, name: mod.name, effects };
  });
}

export const modSources = (equipped: readonly Equipped[]) =>
  sourcesOf(equipped, (mod) => mod.effects);

export const unitModSources = (equipped: readonly Equipped[]) =>
  sourcesOf(equipped, (mod) => mod.unitEffects);
