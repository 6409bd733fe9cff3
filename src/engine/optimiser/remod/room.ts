import type { Host, Mod, Polarity } from "#engine/model/catalogue/types.ts";
import { drainIn, listedDrain, type Match, matchOf, slotDrain } from "#engine/model/slots/drain.ts";
import { isLocked } from "#engine/model/slots/fittings.ts";
import { capacityWith, MAX_FORMA, type OwnPolarities } from "#engine/model/slots/forma.ts";
import { type Equipped, isArcane, type Slots, usesCapacity } from "#engine/model/slots/slots.ts";

/** A copy's slots, and the mods that stay in them. */
export class Room {
  /** Free slots, by the mods that they take. Exilus mods also go in ordinary ones. */
  readonly ordinarySlots: number;
  readonly exilusSlots: number;
  private readonly free = new Map<Mod["slot"], number>();
  private readonly capacity: number;
  private readonly kept: Equipped[] = [];
  private readonly polarities: Polarity[] = [];
  private readonly exilusPolarity: Polarity | undefined;
  private readonly takesForma: boolean;

  /** With `takesForma`, every slot gets the polarity of its mod. */
  constructor(host: Host, slots: Slots, copy: OwnPolarities, takesForma = false) {
    const { slots: own, forma, lacks = [] } = copy;
    let capacity = capacityWith(host, takesForma ? MAX_FORMA : forma, !lacks.includes("catalyst"));
    let [ordinary, exilus] = [0, 0];
    for (const [slot, { kind }] of host.slots.entries()) {
      const item = slots[slot];
      if (!item) this.free.set(kind, (this.free.get(kind) ?? 0) + 1);
      const polarity = (takesForma ? item?.mod.polarity : own[slot]) ?? undefined;
      if (kind === "mod") {
        if (polarity) this.polarities.push(polarity);
        if (item) this.kept.push(item);
        else ordinary++;
      } else if (item) capacity -= drainIn(item, polarity);
      else if (kind === "exilus" && !isLocked(kind, lacks))
        [exilus, this.exilusPolarity] = [1, polarity];
    }
    [this.capacity, this.ordinarySlots, this.exilusSlots] = [capacity, ordinary, exilus];
    this.takesForma = takesForma;
  }

  /** In place of the mod of its family, or of the arcane whose only slot it needs. */
  adding(mods: readonly Equipped[], item: Equipped): Equipped[] {
    const { family, slot } = item.mod;
    const takesSlot = isArcane(slot) && this.free.get(slot) === 1;
    const stays = ({ mod }: Equipped) => mod.family !== family && !(takesSlot && mod.slot === slot);
    return [...mods.filter(stays), item];
  }

  /** The mods of which one must go, because their kind of slot is over-full. */
  crowded(mods: readonly Equipped[]): Equipped[] {
    const { ordinarySlots, exilusSlots } = this;
    const ofKind = (kind: Mod["slot"]) => mods.filter(({ mod }) => mod.slot === kind);
    const [ordinary, exilus] = [ofKind("mod"), ofKind("exilus")];
    if (ordinary.length > ordinarySlots) return ordinary;
    if (ordinary.length + exilus.length > ordinarySlots + exilusSlots)
      return [...ordinary, ...exilus];
    return mods.filter(
      ({ mod }) => isArcane(mod.slot) && ofKind(mod.slot).length > (this.free.get(mod.slot) ?? 0),
    );
  }

  /** How each mod's slot matches it, and the capacity that is left for these mods. */
  place(mods: readonly Equipped[]): { matches: Match[]; capacity: number } {
    const all = [...mods, ...this.kept];
    const drains = all.map(listedDrain);
    const matches = this.takesForma ? all.map((): Match => "match") : this.matchesOf(all, drains);
    let { capacity } = this;
    for (let at = mods.length; at < all.length; at++)
      capacity -= slotDrain(drains[at], matches[at]);
    return { matches, capacity };
  }

  /** The ordinary slots' polarities may be swapped, so the dearest mods get the matching ones and the cheapest the wrong ones. */
  private matchesOf(all: readonly Equipped[], drains: readonly number[]): Match[] {
    const newMods = all.length - this.kept.length;
    const matches = all.map((): Match => "none");
    const dearestFirst = [...all.keys()]
      .filter((at) => usesCapacity(all[at].mod.slot))
      .sort((a, b) => drains[b] - drains[a]);
    const inExilus = dearestFirst.findLast(
      (at) => this.exilusSlots > 0 && at < newMods && all[at].mod.slot === "exilus",
    );
    if (inExilus !== undefined)
      matches[inExilus] = matchOf(all[inExilus].mod.polarity, this.exilusPolarity);

    const ordinary = dearestFirst.filter((at) => at !== inExilus);
    const left = [...this.polarities];
    const unmatched = ordinary.filter((at) => {
      const { polarity } = all[at].mod;
      let slot = polarity ? left.indexOf(polarity) : -1;
      if (slot < 0) slot = left.findIndex((own) => matchOf(polarity, own) === "match");
      if (slot < 0) return true;
      left.splice(slot, 1);
      matches[at] = "match";
      return false;
    });
    const empty = Math.max(0, this.ordinarySlots + this.kept.length - ordinary.length);
    for (const at of unmatched.slice(Math.max(0, unmatched.length + empty - left.length)))
      matches[at] = "wrong";
    return matches;
  }

  /** Negative where the mods do not fit. */
  spare(mods: readonly Equipped[]): number {
    const { matches, capacity } = this.place(mods);
    return mods.reduce(
      (left, item, at) => left - slotDrain(listedDrain(item), matches[at]),
      capacity,
    );
  }
}
