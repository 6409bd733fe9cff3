/** When reminders are due. The page, the calendar file and the server all ask here. */
import { nameKey } from "../text.ts";
import { currentEntries } from "../world/current.ts";
import { periodOf, stretchesAfter } from "../world/cycles.ts";
import { matchesFilter } from "../world/fissures.ts";
import { rewardsOf } from "../world/invasions.ts";
import { DAY, HOUR, MINUTE, modulo, SECOND } from "../world/time.ts";
import { wallClock } from "../world/wall-clock.ts";
import type { WorldState } from "../world/world-state.ts";
import type { Occurrence, Reminder, Rule, Timing } from "./reminder.ts";

/** With no notice asked for, one is due as its event begins. A hidden tab's timers run once a minute. */
const GRACE = 90 * SECOND;
/** Two times this close are the same event. */
const TOLERANCE = 2 * SECOND;
/** A feed this old may list invasions that are over. */
const INVASION_NEWS_LASTS = HOUR;
const NIGHTS_A_DAY = 10;
const MINUTES_A_DAY = DAY / MINUTE;

/** A change follows the clock when that is calibrated anew: it is the nearest of its kind. */
function timeOf(rule: Extract<Rule, { at: number }>, dawn: number): number {
  if (rule.kind === "trader") return rule.at;
  return stretchesAfter(rule, rule.at - periodOf(rule.cycle) / 2, 1, dawn)[0].start;
}

/** Whether toggling `a` means `b`. */
export function isSameRule(a: Rule, b: Rule, dawn: number): boolean {
  const fields = (rule: Rule) =>
    JSON.stringify(
      rule,
      Object.keys(rule)
        .filter((field) => field !== "at")
        .sort(),
    );
  if (a.kind !== b.kind || fields(a) !== fields(b)) return false;
  return !("at" in a && "at" in b) || Math.abs(timeOf(a, dawn) - timeOf(b, dawn)) <= TOLERANCE;
}

function isWithinHours(time: number, { from, to }: { from: number; to: number }, zone: string) {
  const { hour, minute } = wallClock(time, zone);
  const sinceFrom = modulo(Number(hour) * 60 + Number(minute) - from, MINUTES_A_DAY);
  return from === to || sinceFrom <= modulo(to - from, MINUTES_A_DAY);
}

/** A timed reminder's occurrences that are not yet too late, in order. Nights are listed for `days`. */
export function upcoming(rule: Rule, now: number, timing: Timing, days = 1): Occurrence[] {
  const occurrence = (key: string, at: number): Occurrence => {
    const due = at - timing.leadMinutes * MINUTE;
    return { key, at, due, deadline: Math.max(at, due + GRACE) };
  };
  const nights = (hours: Extract<Rule, { kind: "nights" }>) =>
    stretchesAfter(
      { cycle: "cetus", state: "night" },
      now - GRACE,
      Math.ceil(days * NIGHTS_A_DAY),
      timing.dawn,
    )
      .filter(({ start }) => isWithinHours(start, hours, timing.timeZone))
      .map(({ number, start }) => occurrence(String(number), start));

  const all =
    "at" in rule
      ? [occurrence("once", timeOf(rule, timing.dawn))]
      : rule.kind === "nights"
        ? nights(rule)
        : [];
  return all.filter(({ deadline }) => deadline > now);
}

/** What a watch finds in the feed. */
export function sightings(rule: Rule, state: WorldState, now: number): Occurrence[] {
  const sighting = ({ id, node }: { id: string; node: string }, until: number): Occurrence => ({
    key: id,
    at: until,
    due: now,
    deadline: until,
    node,
  });
  if (rule.kind === "fissure")
    return currentEntries(state, "fissures", now)
      .filter((fissure) => matchesFilter(fissure, rule))
      .map((fissure) => sighting(fissure, fissure.expiry));
  const until = state.timestamp + INVASION_NEWS_LASTS;
  if (rule.kind !== "invasion" || until <= now) return [];
  return state.sections.invasions.entries
    .filter((invasion) => rewardsOf(invasion).map(nameKey).includes(nameKey(rule.reward)))
    .map((invasion) => sighting(invasion, until));
}

/** What is due and has not been announced. */
export const dueNow = (
  { rule, announced }: Reminder,
  now: number,
  timing: Timing,
  state?: WorldState,
) =>
  // Notice is far shorter than a cycle, so the next night is the only one that can be due.
  [
    ...upcoming(rule, now, timing, 2 / NIGHTS_A_DAY),
    ...(state ? sightings(rule, state, now) : []),
  ].filter(({ key, due }) => due <= now && !announced.includes(key));

/** Its one event has begun, and there is nothing left to announce. */
export const isSpent = (reminder: Reminder, now: number, timing: Timing) =>
  "at" in reminder.rule &&
  timeOf(reminder.rule, timing.dawn) <= now &&
  dueNow(reminder, now, timing).length === 0;

const DAYS_LISTED = 7;

/** Each with the time of its next event, the soonest first. Those with none this week come last. */
export const withNextTimes = (reminders: readonly Reminder[], now: number, timing: Timing) =>
  reminders
    .map((reminder) => {
      const { rule } = reminder;
      const next = upcoming(rule, now, timing, DAYS_LISTED).find(({ at }) => at > now);
      return { ...reminder, at: "at" in rule ? timeOf(rule, timing.dawn) : next?.at };
    })
    .sort((a, b) => (a.at ?? Number.MAX_VALUE) - (b.at ?? Number.MAX_VALUE));
