import { EVENTS_PAGE } from "#db/preferences/events-page.ts";
import { follow } from "#ui/shared/storage/following.ts";

export const {
  state: preferences,
  loaded: preferencesLoaded,
  change: changePreferences,
} = follow(EVENTS_PAGE);
