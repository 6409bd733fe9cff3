/** How the player has set up the events page. */
import { proxy } from "valtio";
import { readPreference, writePreference } from "#db/preferences.ts";
import type { FissureFilter } from "#engine/world/fissures.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

const PREFERENCE = "eventsPage";

const DEFAULTS = {
  format: 1,
  /** Ids of panels. One that is not named here comes last. */
  order: [] as string[],
  hidden: [] as string[],
  fissures: {} as FissureFilter,
  keepsAwake: false,
};

type Preferences = typeof DEFAULTS;

export const preferences = proxy(DEFAULTS);

export async function loadPreferences(): Promise<void> {
  const stored = await readOrSkip(() => readPreference<Preferences>(PREFERENCE));
  if (stored?.format === DEFAULTS.format) Object.assign(preferences, stored);
}

export function changePreferences(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  // Through text, since storage cannot hold a proxy.
  void save(() => writePreference(PREFERENCE, JSON.parse(JSON.stringify(preferences))));
}
