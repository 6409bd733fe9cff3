import { EVENTS_PAGE } from "#db/preferences/events-page.ts";
import type { FissureFilter } from "#engine/world/fissures.ts";
import { follow } from "#ui/shared/storage/following.ts";

export const {
  state: preferences,
  loaded: preferencesLoaded,
  change: changePreferences,
} = follow(EVENTS_PAGE);

export const changeFissureFilter = (fields: FissureFilter) =>
  changePreferences(({ fissures }) => ({ fissures: { ...fissures, ...fields } }));
