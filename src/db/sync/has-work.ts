import { KINDS } from "#engine/sync/records.ts";
import { database } from "../database.ts";

/** Whether the player has made anything on this device. Settings alone do not count. */
export async function hasWork(): Promise<boolean> {
  const kinds = KINDS.filter((kind) => kind !== "settings" && kind !== "preferences");
  const counts = await Promise.all(kinds.map((kind) => database.table(kind).count()));
  return counts.some((count) => count > 0);
}
