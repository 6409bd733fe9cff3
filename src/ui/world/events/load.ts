import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { feedRestored } from "../feed/feed.ts";
import { loadItemNames } from "../feed/item-names.ts";
import { preferencesLoaded } from "../panels/preferences.ts";

/** Reads the stored feed and settings first, so that the page does not open empty. */
export const loadEventsPage = () =>
  Promise.all([feedRestored, loadWorldNames(), preferencesLoaded, loadItemNames()]);
