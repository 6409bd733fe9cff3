import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { loadSettings } from "#ui/shared/settings/settings.ts";
import { feedRestored } from "../clocks/feed.ts";
import { preferencesLoaded } from "./preferences.ts";

/** What is on the device, so that the page opens on its last copy and not on an empty one. */
export const loadEventsPage = () =>
  Promise.all([feedRestored, loadWorldNames(), preferencesLoaded, loadSettings()]);
