/** A copy of the theme and the language, for the moment before the database has answered. */
import * as v from "valibot";
import { readLocal, readLocalObject, writeLocal } from "./local-storage.ts";
import { type Settings, SettingsSchema } from "./setting-choices.ts";

export const readFirstPaint = (): Settings =>
  v.parse(SettingsSchema, { ...readLocalObject("settings"), lang: readLocal("lang") ?? undefined });

/** Keeps the other fields, which may still have to move into the database. */
export function writeFirstPaint({ theme, bigScreen, lang }: Settings): void {
  writeLocal("settings", JSON.stringify({ ...readLocalObject("settings"), theme, bigScreen }));
  writeLocal("lang", lang ?? null);
}
