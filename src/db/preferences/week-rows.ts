import * as v from "valibot";
import { ACTIVITIES } from "#engine/world/week/checklist.ts";
import { definePreference, recordEach } from "./preferences.ts";

/** Whether This week lists each activity. Until the player says, their stage decides. */
export const WEEK_ROWS = definePreference(
  recordEach("preferences", "week."),
  v.object(v.entriesFromList(ACTIVITIES, v.fallback(v.optional(v.boolean()), undefined))),
);
