import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { loadSettings } from "#ui/shared/storage/settings.ts";
import { feedRestored } from "../feed/feed.ts";
import { preferencesLoaded } from "../panels/preferences.ts";

/** What is on the device, so that the page opens on its last copy and not on an empty one. */
export const loadEventsPage = () =>
  Promise.all([feedRestored, loadWorldNames(), preferencesLoaded, loadSettings()]);
