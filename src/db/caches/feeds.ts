/** Cached feeds, and this device's reminder state. All of it can be fetched or computed again. */

import type { AdapterOffer, FrameOffer } from "#engine/model/arsenal/on-offer.ts";
import type { Stage } from "#engine/model/catalogue/types.ts";
import type { Arbitration } from "#engine/world/arbitrations.ts";
import type { Timing, Wording } from "#engine/world/reminders/reminder.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import { database } from "../database.ts";

const FORMAT = 1;

/** What the service worker cannot work out without a page: settings and translations. */
interface PushPlan {
  timing: Timing;
  /** By reminder id. */
  wordings: Record<string, Wording>;
  /** The data file that translates the nodes' names. */
  namesFile: string;
}

/** What the week's offers mean for this player. It is kept so that the list can draw without the catalogue. */
export interface WeekAdvice {
  /** A fingerprint of all that it was worked out from. Absent until the adapters have been weighed. */
  question?: string;
  stage: Stage;
  frames: FrameOffer[];
  /** Each with the question that its scores answer. */
  adapters: (AdapterOffer & { question?: string })[];
  /** What the player lacks of the wares that are on sale until `expiry`. */
  baro?: { expiry: number; count: number; ducats: number };
  /** Those that the player lacks come first. */
  varzia?: { expiry: number; frames: string[] };
}

interface Feeds {
  weekAdvice: WeekAdvice;
  worldState: { state: WorldState; fetchedAt: number };
  arbitrations: { schedule: Arbitration[]; fetchedAt: number };
  pushPlan: PushPlan;
  /** What to add to this device's clock, as of `checkedAt` on that clock. */
  clock: { offset: number; checkedAt: number };
  /** When each watch came to this device, by its rule's key. */
  watchedSince: Record<string, number>;
  /** The alarms in the last calendar file that was saved. */
  calendar: string[];
  /** What Home last said of the player's things. */
  glances: { edition: string; shown: object };
}

const feeds = database.table<{ id: string; format: number; value: unknown }, string>("feeds");

export async function readFeed<Id extends keyof Feeds>(id: Id): Promise<Feeds[Id] | undefined> {
  const stored = await feeds.get(id);
  return stored?.format === FORMAT ? (stored.value as Feeds[Id]) : undefined;
}

export const keepFeed = <Id extends keyof Feeds>(id: Id, value: Feeds[Id]) =>
  feeds.put({ id, format: FORMAT, value });
