/**
 * The first paint reads its settings from local storage, which no transaction covers and no service
 * worker sees. So the table `settings` mirrors them, one record each, for backup and sync.
 */
import { textOf } from "#engine/sync/records.ts";
import { database } from "./database.ts";
import { readLocal, readLocalObject, writeLocal } from "./local.ts";
import { readStoredSettings, replaceStoredSettings } from "./settings.ts";

type Values = Record<string, unknown>;

/** Keys of local storage that are mirrored whole, beside the settings. */
const WHOLE = ["lang", "compared"];
/** The values that both places last had, which tell on which side one has changed. */
const AGREED = "mirrored";

const table = database.table<{ id: string; value: unknown }, string>("settings");

function readValues(): Values {
  const whole = WHOLE.map((key) => [key, readLocal(key) ?? undefined]);
  return { ...readStoredSettings(), ...Object.fromEntries(whole) };
}

function writeValues(values: Values): boolean {
  const settings = Object.entries(values).filter(([id]) => !WHOLE.includes(id));
  return [
    replaceStoredSettings(Object.fromEntries(settings)),
    ...WHOLE.map((key) => writeLocal(key, typeof values[key] === "string" ? values[key] : null)),
  ].every(Boolean);
}

export async function mirrorSettings(): Promise<void> {
  const [before, merged] = await database.transaction("rw", table, async () => {
    const [local, agreed] = [readValues(), readLocalObject(AGREED)];
    for (const id of Object.keys({ ...local, ...agreed })) {
      if (textOf(local[id]) === textOf(agreed[id])) continue;
      await (local[id] === undefined ? table.delete(id) : table.put({ id, value: local[id] }));
    }
    const records = await table.toArray();
    return [textOf(local), Object.fromEntries(records.map(({ id, value }) => [id, value]))];
  });
  // The player changed a setting meanwhile.
  if (textOf(readValues()) !== before) return mirrorSettings();
  const isChanged = textOf(merged) !== before;
  if (isChanged && !writeValues(merged)) return;
  writeLocal(AGREED, textOf(merged));
  // Browsers tell only the other tabs.
  if (isChanged) dispatchEvent(new Event("storage"));
}

/** Runs `work` with the table up to date, and then applies what it has changed. For pages only. */
export async function withLocalSettings<Value>(work: () => Promise<Value>): Promise<Value> {
  await mirrorSettings();
  const value = await work();
  await mirrorSettings();
  return value;
}
