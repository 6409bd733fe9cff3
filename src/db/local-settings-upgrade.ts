/** Upgrades format 1, where local storage held the settings and the table only mirrored them. */
import type { Dexie } from "dexie";
import { readLocal, readLocalObject, writeLocal } from "./local/local-storage.ts";

/** From this format on, local storage holds only the first paint's copy. */
const FORMAT = 2;

/** Moves into the table each value that changed since it was last mirrored. */
export async function upgradeLocalSettings(database: Dexie): Promise<void> {
  const { format, ...chosen } = readLocalObject("settings");
  if (format === FORMAT) return;
  const local: Record<string, unknown> = {
    ...chosen,
    lang: readLocal("lang") ?? undefined,
    compared: readLocal("compared") ?? undefined,
  };
  const agreed = readLocalObject("mirrored");
  const table = database.table("settings");
  for (const id of Object.keys({ ...local, ...agreed })) {
    const value = local[id];
    if (JSON.stringify(value) !== JSON.stringify(agreed[id]))
      await (value === undefined ? table.delete(id) : table.put({ id, value }));
  }
  const { theme, bigScreen } = chosen;
  if (!writeLocal("settings", JSON.stringify({ format: FORMAT, theme, bigScreen }))) return;
  writeLocal("mirrored", null);
  writeLocal("compared", null);
}
