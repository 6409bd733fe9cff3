import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { loadSettings } from "#ui/shared/storage/settings.ts";
import { feedRestored } from "../feed/feed.ts";
import { preferencesLoaded } from "../panels/preferences.ts";

/** Reads the stored feed and settings first, so that the page does not open empty. */
export const loadEventsPage = () =>
  Promise.all([feedRestored, loadWorldNames(), preferencesLoaded, loadSettings()]);
