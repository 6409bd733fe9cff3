import { SettingsSchema } from "../local/setting-choices.ts";
import { definePreference, recordEach } from "./preferences.ts";

export const SETTINGS = definePreference(recordEach("settings"), SettingsSchema);
