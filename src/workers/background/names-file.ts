import { keepFile, readFile } from "#db/caches/files.ts";
import { SETTINGS } from "#db/preferences/settings.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { nameLanguageOf } from "#engine/model/catalogue/languages.ts";
import { downloadDataFile } from "#net/data-files.ts";

/**
 * Stores this version's names in the chosen language, unless the device has them. A sync may bring
 * that choice while no page shows a name, and the network may be gone by the time that one does.
 */
export async function keepChosenNames(): Promise<void> {
  const name = nameLanguageOf((await SETTINGS.read()).names);
  if (!name || name === "en") return;
  const path = DATA_FILES[name];
  if ((await readFile(name))?.path === path) return;
  await keepFile({ name, path, bytes: await downloadDataFile(import.meta.env.BASE_URL + path) });
}
