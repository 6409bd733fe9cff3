import { RULE_SET_IDS } from "#engine/enemy/target.ts";
import { PLATFORMS } from "#engine/platforms.ts";
import { omit } from "#engine/records.ts";
import { readLocalObject, writeLocal } from "./local.ts";

const KEY = "settings";
const FORMAT = 1;

/** Each setting's choices, the default first. */
export const SETTING_CHOICES = {
  theme: ["night", "light", "system"],
  bigScreen: [false, true],
  burstWindow: [0, 0.5, 1, 2],
  rules: RULE_SET_IDS,
  searchMods: [false, true],
  platform: PLATFORMS,
  legacyRivenEditor: [false, true],
  reminderMinutes: [5, 0, 1, 2, 3, 10, 15, 20, 30],
} as const;

export type Settings = {
  -readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};

/** Only those that were chosen, unchecked. */
export const readStoredSettings = () => omit(readLocalObject(KEY), "format");

export const replaceStoredSettings = (values: Record<string, unknown>) =>
  writeLocal(KEY, JSON.stringify({ format: FORMAT, ...values }));

/** A value that is not one of its choices falls back to the default, alone. */
export function readSettings(): Settings {
  const stored = readStoredSettings();
  return Object.fromEntries(
    Object.entries(SETTING_CHOICES).map(([name, choices]) => [
      name,
      choices.find((choice) => choice === stored[name]) ?? choices[0],
    ]),
  ) as Settings;
}

/** Keeps the other stored values, which another tab or a later version may have written. */
export const writeSettings = (change: Partial<Settings>) =>
  replaceStoredSettings({ ...readLocalObject(KEY), ...change });
