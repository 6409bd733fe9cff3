/** The settings' schema. It is kept apart from Dexie, which the first paint does not load. */
import * as v from "valibot";
import { RULE_SET_IDS } from "#engine/model/enemies/target.ts";
import { PLATFORMS } from "#engine/shared/platforms.ts";

export const BURST_WINDOWS = [0, 0.5, 1, 2] as const;
export const REMINDER_MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30] as const;

const off = v.fallback(v.boolean(), false);

export const SettingsSchema = v.object({
  /** Absent while the app follows the browser. */
  lang: v.fallback(v.optional(v.string()), undefined),
  /** The language of items' names. Absent while they follow the interface. */
  names: v.fallback(v.optional(v.string()), undefined),
  theme: v.fallback(v.picklist(["night", "light", "system"]), "night"),
  bigScreen: off,
  burstWindow: v.fallback(v.picklist(BURST_WINDOWS), 0),
  rules: v.fallback(v.picklist(RULE_SET_IDS), RULE_SET_IDS[0]),
  searchMods: v.fallback(v.boolean(), true),
  platform: v.fallback(v.picklist(PLATFORMS), PLATFORMS[0]),
  legacyRivenEditor: off,
  reminderMinutes: v.fallback(v.picklist(REMINDER_MINUTES), 5),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
