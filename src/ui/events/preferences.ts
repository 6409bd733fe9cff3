import { proxy } from "valtio";
import { type EventsPageSetup, readEventsPage, writeEventsPage } from "#db/events-page.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

export const preferences = proxy<EventsPageSetup>({
  format: 1,
  order: [],
  hidden: [],
  fissures: {},
  keepsAwake: false,
});

export async function loadPreferences(): Promise<void> {
  Object.assign(preferences, await readOrSkip(readEventsPage));
}

export function changePreferences(change: Partial<EventsPageSetup>): void {
  Object.assign(preferences, change);
  void save(() => writeEventsPage(preferences));
}
