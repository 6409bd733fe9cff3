import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, useState } from "react";
import { readInventory } from "#db/inventory.ts";
import { EVERYTHING, type Inventory } from "#engine/inventory/inventory.ts";
import { readOrSkip } from "../storage/reading.ts";

/** Without storage, the player is taken to own everything. */
export const loadInventory = async () => (await readOrSkip(readInventory)) ?? EVERYTHING;

/** Undefined while it loads. */
export function useInventory(): Inventory | undefined {
  const live = useLiveQuery(() => readInventory().catch(() => EVERYTHING), []);
  // A live query never answers where storage is missing or blocked.
  const [assumed, setAssumed] = useState<Inventory>();
  useEffect(() => {
    void readOrSkip(readInventory).then((own) => own || setAssumed(EVERYTHING));
  }, []);
  return live ?? assumed;
}
