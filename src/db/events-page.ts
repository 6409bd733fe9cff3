/** How the player has set up the events page. */
import * as v from "valibot";
import { FissureFilterSchema } from "#engine/reminders/schemas.ts";
import { readPreference, writePreference } from "./preferences.ts";

const PREFERENCE = "eventsPage";

export const EventsPageSchema = v.object({
  format: v.literal(1),
  /** Ids of panels. One that is not named here comes last. */
  order: v.array(v.string()),
  hidden: v.array(v.string()),
  fissures: FissureFilterSchema,
  keepsAwake: v.boolean(),
});

export type EventsPageSetup = v.InferOutput<typeof EventsPageSchema>;

export async function readEventsPage(): Promise<EventsPageSetup | undefined> {
  const stored = await readPreference(PREFERENCE);
  return v.is(EventsPageSchema, stored) ? stored : undefined;
}

/** Through text, which leaves no proxy and no unset filter. */
export const writeEventsPage = (setup: EventsPageSetup) =>
  writePreference(PREFERENCE, JSON.parse(JSON.stringify(setup)));
