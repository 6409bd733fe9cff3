import { definePreference, recordEach } from "./preferences.ts";
import { SettingsSchema } from "./setting-choices.ts";

export const SETTINGS = definePreference(recordEach("settings"), SettingsSchema);
