/** What the game's shops and the Circuit offer, in the order in which this player would want it. */
import { sum } from "#engine/shared/numbers.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Mod, Weapon } from "../catalogue/types.ts";
import { isCompanion, type Unit } from "../catalogue/units.ts";
import { takesAdapter } from "../items/modes.ts";
import { canBeOwned, type Inventory, ownedRank } from "./inventory.ts";
import { ascending, usageOf } from "./listing.ts";
import type { OwnedItem } from "./owned-item.ts";

/** The items that the player owns, by id. */
type Items = ReadonlyMap<string, OwnedItem>;

const itemIdOf = (unit: Unit) => `${isCompanion(unit) ? "companion" : "warframe"}/${unit.id}`;

/** Something that the player can mark as theirs. */
export type Good = { mod: Mod } | { itemId: string; name: string; isFrame: boolean };

/** By the game's type path: a mod's key, or a weapon's or a unit's id. */
type Paths = Record<"mods" | "weapons" | "units", Record<string, string>>;

/** Undefined for a cosmetic, a relic and the like. A ware with no path is found by its name. */
export function goodOf(
  catalogue: Catalogue,
  paths: Paths,
  { item, path }: { item: string; path?: string },
): Good | undefined {
  const idIn = (kind: keyof Paths) =>
    path && ownEntry(paths[kind], path.replace("/StoreItems", ""));
  const isNamed = ({ name }: { name: string }) => !path && nameKey(name) === nameKey(item);
  const weapon = catalogue.weaponNamed(idIn("weapons") ?? (path ? "" : item));
  if (weapon) return { itemId: weapon.id, name: weapon.name, isFrame: false };
  const unit = catalogue.roster.units.find((own) => own.id === idIn("units") || isNamed(own));
  if (unit) return { itemId: itemIdOf(unit), name: unit.name, isFrame: unit.kind === "frame" };
  const mod = path ? catalogue.modByKey(idIn("mods") ?? "") : catalogue.mods.find(isNamed);
  return mod && canBeOwned(mod) ? { mod } : undefined;
}

export const hasGood = (good: Good, inventory: Inventory, items: Items) =>
  "mod" in good ? ownedRank(inventory, good.mod) !== null : items.has(good.itemId);

/** A shop's wares as what the player lacks, what they have, and the rest. `ducats` buys all that they lack. */
export function sortWares<Ware extends { good: Good | undefined; ducats: number }>(
  wares: readonly Ware[],
  inventory: Inventory,
  items: Items,
) {
  const goods = wares.flatMap(({ good, ...ware }) => (good ? { ...ware, good } : []));
  const lacking = goods.filter(({ good }) => !hasGood(good, inventory, items));
  return {
    lacking,
    owned: goods.filter((ware) => !lacking.includes(ware)),
    others: wares.filter(({ good }) => !good),
    ducats: sum(lacking.map(({ ducats }) => ducats)),
  };
}

const FRAME_STATUSES = ["lacking", "hasVariant", "owned"] as const;

export interface FrameOffer {
  name: string;
  /** Absent for a frame that is newer than the catalogue. */
  itemId?: string;
  /** With only a Prime or an Umbra, the plain frame still gives mastery and feeds the Helminth. */
  status: (typeof FRAME_STATUSES)[number];
  /** The place of its most used variant in the catalogue's list. */
  usage?: number;
  helminth?: string;
}

/** Those that the player lacks first, and then the most used. */
export function rankFrames(
  { roster, mostUsed }: Catalogue,
  offered: readonly string[],
  items: Items,
): FrameOffer[] {
  const offers = offered.map((name): FrameOffer => {
    const family = roster.units.filter((unit) => `${unit.name} `.startsWith(`${name} `));
    const plain = family.find((unit) => unit.name === name);
    const owned = family.filter((unit) => items.has(itemIdOf(unit)));
    return {
      name,
      itemId: plain && itemIdOf(plain),
      status:
        owned.length === 0 ? "lacking" : plain && owned.includes(plain) ? "owned" : "hasVariant",
      usage: family.map((unit) => usageOf(mostUsed, unit.name)).sort(ascending)[0],
      helminth: plain?.abilities.find((ability) => roster.subsumable.includes(ability)),
    };
  });
  const turnOf = ({ status }: FrameOffer) => FRAME_STATUSES.indexOf(status);
  return offers.sort((a, b) => turnOf(a) - turnOf(b) || ascending(a.usage, b.usage));
}

export interface AdapterOffer {
  family: string;
  /** Absent for a family that is newer than the catalogue. */
  weapon?: Pick<Weapon, "id" | "name">;
  /** Of that weapon. */
  status: "owned" | "lacking" | "installed";
  /** Kills a second, without and with the adapter. */
  scores?: { before: number; after: number };
}

/** An adapter is judged on the quickest variant that the player owns, or else on the quickest there is. */
export function adapterOffer(
  { weapons }: Catalogue,
  family: string,
  items: Items,
  secondsOf: (weaponId: string) => number | undefined,
): AdapterOffer {
  const variants = weapons
    .filter((weapon) => weapon.rivenFamily === family && takesAdapter(weapon))
    .sort((a, b) => ascending(secondsOf(a.id), secondsOf(b.id)));
  const weapon = variants.find(({ id }) => items.has(id)) ?? variants.at(0);
  const item = weapon && items.get(weapon.id);
  return {
    family,
    weapon: weapon && { id: weapon.id, name: weapon.name },
    status: item ? (item.hasIncarnon ? "installed" : "owned") : "lacking",
  };
}

/** In kills a second. A ratio would put first the weapon that is worst without its adapter. */
export const killsAdded = ({ scores }: AdapterOffer) => (scores ? scores.after - scores.before : 0);

/** Our convention: a weapon that has still to be built and ranked counts half. */
const WEIGHTS = { owned: 1, lacking: 0.5, installed: 0 };

/** By the kills that each adds, and installed adapters last. */
export function rankAdapters<Offer extends AdapterOffer>(offers: readonly Offer[]): Offer[] {
  const worthOf = (offer: Offer) => WEIGHTS[offer.status] * killsAdded(offer);
  return offers.toSorted(
    (a, b) => worthOf(b) - worthOf(a) || WEIGHTS[b.status] - WEIGHTS[a.status],
  );
}
