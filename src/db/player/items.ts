/** The weapons, frames and companions that the player owns. One record each, so that two devices' changes merge. */
import type { OwnedItem } from "#engine/model/arsenal/owned-item.ts";
import { database } from "../database.ts";

export interface StoredItem extends OwnedItem {
  /** A mark of each config that the last import found in the game, to tell whether it has changed there. */
  gameConfigs?: string[];
}

const items = database.table<OwnedItem, string>("items");

export const readItem = (id: string) => items.get(id);

/** Those too that the player has marked as not theirs. */
export const listItems = (): Promise<StoredItem[]> => items.toArray();

export const listOwnedItems = () => items.filter(({ isOwned }) => isOwned).toArray();

/** Keeps what else is known of the copy, so that a wrong tap loses nothing. */
export const writeOwned = (id: string, isOwned: boolean) =>
  database.transaction("rw", items, async () =>
    items.put({ ...(await items.get(id)), id, isOwned }),
  );

export const writeHasIncarnon = (id: string, hasIncarnon: boolean) =>
  items.update(id, { hasIncarnon });
