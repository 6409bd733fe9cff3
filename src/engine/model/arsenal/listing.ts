/** How a list of weapons, frames or companions is filtered and ordered. */

import type { InventoryPreset } from "./inventory.ts";

export type ListOrder = "mostUsed" | "killTime" | "name";

export interface Listing {
  /** A category of weapon, or a role or kind of unit. */
  group: string;
  /** Empty for any. */
  className: string;
  isOwnedOnly: boolean;
  isIncarnonOnly: boolean;
  /** The player's mastery rank, or null for any. */
  mastery: number | null;
  order: ListOrder;
}

export interface Listed {
  groups: readonly string[];
  className: string;
  masteryRank: number;
  isIncarnon: boolean;
  isPrime: boolean;
  /** Its place among the most used. Undefined for the many that are not. */
  usage: number | undefined;
}

export const plainListing = (group: string): Listing => ({
  group,
  className: "",
  isOwnedOnly: false,
  isIncarnonOnly: false,
  mastery: null,
  order: "mostUsed",
});

export function usageOf(mostUsed: readonly string[], name: string): number | undefined {
  const place = mostUsed.indexOf(name);
  return place < 0 ? undefined : place;
}

/** The least first, and those with no figure last. */
export const ascending = (a = Number.MAX_VALUE, b = Number.MAX_VALUE) => a - b;

const ownThenMostUsed = <Row extends Listed>(rows: Row[], isOwned: (row: Row) => boolean) =>
  rows.sort((a, b) => Number(isOwned(b)) - Number(isOwned(a)) || ascending(a.usage, b.usage));

/** `byName` is in the order of the player's language, which settles every tie. */
export function arranged<Row extends Listed>(
  byName: readonly Row[],
  { group, className, isOwnedOnly, isIncarnonOnly, mastery, order }: Listing,
  isOwned: (row: Row) => boolean,
  secondsOf?: (row: Row) => number | undefined,
): Row[] {
  const rows = byName.filter(
    (row) =>
      row.groups.includes(group) &&
      (!className || row.className === className) &&
      (!isOwnedOnly || isOwned(row)) &&
      (!isIncarnonOnly || row.isIncarnon) &&
      (mastery === null || row.masteryRank <= mastery),
  );
  if (order === "name") return rows;
  return order === "killTime"
    ? rows.sort((a, b) => ascending(secondsOf?.(a), secondsOf?.(b)))
    : ownThenMostUsed(rows, isOwned);
}

/** Our convention, for a player who has not given their mastery rank. */
const USUAL_MASTERY: Partial<Record<InventoryPreset, number>> = { new: 3, starChart: 10 };

/** What such a player may well use: what their mastery rank allows, and no Primes for a new player. */
export function likelyGear<Row extends Listed>(
  byName: readonly Row[],
  preset: InventoryPreset | undefined,
  mastery: number | null,
  isOwned: (row: Row) => boolean,
): Row[] {
  const most = mastery ?? USUAL_MASTERY[preset ?? "everything"] ?? Number.POSITIVE_INFINITY;
  const isLikely = ({ masteryRank, isPrime }: Row) =>
    masteryRank <= most && !(isPrime && preset === "new");
  return ownThenMostUsed(
    byName.filter((row) => isOwned(row) || isLikely(row)),
    isOwned,
  );
}

/** The most used that suit the stage. Many ask for no mastery but a late quest, so a new player gets only those sold for credits. */
export const firstWeapons = <Row extends Listed>(
  byName: readonly Row[],
  preset: InventoryPreset | undefined,
  isSold: (row: Row) => boolean,
) =>
  likelyGear(byName, preset, null, () => false).filter(
    (row) => row.usage !== undefined && (preset !== "new" || isSold(row)),
  );
