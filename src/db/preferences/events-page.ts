import * as v from "valibot";
import { FissureFilterSchema } from "#engine/world/reminders/schemas.ts";
import { definePreference, oneRecord } from "./preferences.ts";

const panelIds = v.fallback(v.array(v.string()), []);

/** How the player has set up the events page. */
export const EVENTS_PAGE = definePreference(
  oneRecord("eventsPage", 1),
  v.object({
    /** A panel that is not named here comes last. */
    order: panelIds,
    hidden: panelIds,
    fissures: v.fallback(FissureFilterSchema, {}),
    keepsAwake: v.fallback(v.boolean(), false),
  }),
);
