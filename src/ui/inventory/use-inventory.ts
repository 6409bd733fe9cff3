import { useLiveQuery } from "dexie-react-hooks";
import { readInventory } from "#db/inventory.ts";
import { EVERYTHING, type Inventory } from "#engine/inventory/inventory.ts";
import { readOrSkip } from "../storage/reading.ts";

/** Without storage, the player is taken to own everything. */
export const loadInventory = async () => (await readOrSkip(readInventory)) ?? EVERYTHING;

/** Undefined while it loads. */
export const useInventory = (): Inventory | undefined =>
  useLiveQuery(() => readInventory().catch(() => EVERYTHING), []);
