import { readInventory } from "#db/player/inventory.ts";
import { EVERYTHING, type Inventory } from "#engine/model/arsenal/inventory.ts";
import { readOrSkip, useStored } from "#ui/shared/storage/reading.ts";

/** Without storage, the player is taken to own everything. */
export const loadInventory = async () => (await readOrSkip(readInventory)) ?? EVERYTHING;

/** Undefined while it loads. */
export function useInventory(): Inventory | undefined {
  const inventory = useStored(readInventory);
  return inventory === "unavailable" ? EVERYTHING : inventory;
}
