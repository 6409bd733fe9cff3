import type { CycleId, CycleState } from "../cycles.ts";
import type { FissureFilter } from "../fissures.ts";

export const MAX_REMINDERS = 100;
/** How many of its announced occurrences a reminder remembers. */
export const MAX_ANNOUNCED = 100;

/** What a player asks to be told. It is stored and sent to the server, so never change a kind's fields. */
export type Rule =
  | { kind: "change"; cycle: CycleId; state: CycleState; at: number }
  | { kind: "trader"; at: number }
  /** The week in which the Circuit offers the Incarnon Genesis of a weapon family begins. */
  | { kind: "adapter"; weapon: string; at: number }
  /** Minutes after midnight on the player's clock. It may run past midnight; equal ends mean all day. */
  | { kind: "nights"; from: number; to: number }
  | ({ kind: "fissure" } & FissureFilter)
  | { kind: "invasion"; reward: string };

export interface Reminder {
  id: string;
  rule: Rule;
  /** The keys of the occurrences that this device has already announced. */
  announced: readonly string[];
  /** When a watch reached this device. It does not announce what was already open then. */
  since?: number;
}

/** What the times of reminders depend on. */
export interface Timing {
  leadMinutes: number;
  timeZone: string;
  /** The clocks' calibration. */
  dawn: number;
}

/** One occasion to notify. */
export interface Occurrence {
  /** Unique within its reminder, and the same on every device and on the server. */
  key: string;
  /** The game event's id, the same for every reminder of it. A device is told of each event once. */
  event: string;
  /** When the event begins, or when a fissure closes. */
  at: number;
  due: number;
  /** After this time the notification is dropped. */
  deadline: number;
  node?: string;
}

/** A notification's words, translated by the page. The body may hold `{time}` and `{node}`. */
export interface Wording {
  title: string;
  body: string;
}

/** What a push carries and the service worker shows. */
export interface Announcement extends Wording, Pick<Occurrence, "key" | "at" | "node"> {
  format: 1;
  reminderId: string;
  /** A test has none, nor has a push that an older server queued. */
  event?: string;
}

export const eventOf = ({ event, reminderId, key }: Announcement) =>
  event ?? `${reminderId} ${key}`;

/** The reminder id of a test notification. */
export const TEST_ID = "test";

export const announcementOf = (
  reminderId: string,
  { title, body }: Wording,
  { key, event, at, node }: Pick<Announcement, "key" | "event" | "at" | "node">,
): Announcement => ({ format: 1, reminderId, title, body, key, event, at, node });

/** A watch is a rule that waits for something to appear in the feed, and has no time of its own. */
export const isWatch = ({ kind }: Rule) => kind === "fissure" || kind === "invasion";

/** A watch that has no `since` yet would announce all that is open. */
export const isReady = ({ rule, since }: Reminder) => !isWatch(rule) || since !== undefined;

/** Whether the rule is for one event only. */
export const isSingle = (rule: Rule) => "at" in rule;
