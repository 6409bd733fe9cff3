import { loadSettings } from "../settings/settings.ts";
import { feedRestored } from "../world/feed.ts";
import { loadWorldNames } from "../world/world-names.ts";
import { preferencesLoaded } from "./preferences.ts";

/** What is on the device, so that the page opens on its last copy and not on an empty one. */
export const loadEventsPage = () =>
  Promise.all([feedRestored, loadWorldNames(), preferencesLoaded, loadSettings()]);
