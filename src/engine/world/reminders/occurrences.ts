/** When reminders are due. The page, the calendar file and the server all ask here. */
import { nameKey } from "#engine/shared/text.ts";
import { DAY, HOUR, MINUTE, modulo, SECOND } from "#engine/shared/time.ts";
import { currentEntries, readAt } from "../current.ts";
import { KNOWN_DAWN, periodOf, type Stretch, stretchesAfter } from "../cycles.ts";
import { matchesFilter } from "../fissures.ts";
import { rewardsOf } from "../invasions.ts";
import { minuteOfDay } from "../wall-clock.ts";
import type { Fissure, Invasion, WorldState } from "../world-state.ts";
import type { Occurrence, Reminder, Rule, Timing } from "./reminder.ts";

/** How late a reminder may still be shown. A hidden tab's timers run only once a minute. */
const GRACE = 90 * SECOND;
/** A feed this old may list invasions that are over. */
const INVASION_NEWS_LASTS = HOUR;
const NIGHTS_A_DAY = 10;
const MINUTES_A_DAY = DAY / MINUTE;

/** The matching stretch nearest to the rule's time, so that a reminder survives a recalibration. */
const stretchOf = (rule: Extract<Rule, { kind: "change" }>, dawn: number) =>
  stretchesAfter(rule, rule.at - periodOf(rule.cycle) / 2, 1, dawn)[0];

const timeOf = (rule: Extract<Rule, { at: number }>, dawn: number) =>
  rule.kind === "change" ? stretchOf(rule, dawn).start : rule.at;

/** For Cetus this is the number alone, which is also the key of a recurring night. */
const eventOfStretch = ({ cycle, number }: Stretch) =>
  cycle === "cetus" ? String(number) : `${cycle} ${number}`;

/** Equal for two rules that mean the same, whichever device set them. A one-off rule's key is its event. */
export function ruleKey(rule: Rule): string {
  switch (rule.kind) {
    case "change":
      return eventOfStretch(stretchOf(rule, KNOWN_DAWN));
    case "trader":
      return `trader ${Math.round(rule.at / MINUTE)}`;
    case "adapter":
      return `adapter ${nameKey(rule.weapon)} ${Math.round(rule.at / MINUTE)}`;
    case "nights":
      return rule.from === rule.to ? "nights" : `nights ${rule.from} ${rule.to}`;
    case "fissure":
      return `fissure ${[rule.tier, rule.type, rule.isSteelPath, rule.isRailjack]}`;
    case "invasion":
      return `invasion ${nameKey(rule.reward)}`;
  }
}

function isWithinHours(time: number, { from, to }: { from: number; to: number }, zone: string) {
  const sinceFrom = modulo(minuteOfDay(time, zone) - from, MINUTES_A_DAY);
  return from === to || sinceFrom <= modulo(to - from, MINUTES_A_DAY);
}

/** A timed reminder's occurrences that are not yet too late, in order. Nights are listed for `days`. */
export function upcoming(rule: Rule, now: number, timing: Timing, days = 1): Occurrence[] {
  const occurrence = (key: string, event: string, at: number): Occurrence => {
    const due = at - timing.leadMinutes * MINUTE;
    return { key, event, at, due, deadline: Math.max(at, due + GRACE) };
  };
  const nights = (hours: Extract<Rule, { kind: "nights" }>) =>
    stretchesAfter(
      { cycle: "cetus", state: "night" },
      now - GRACE,
      Math.ceil(days * NIGHTS_A_DAY),
      timing.dawn,
    )
      .filter(({ start }) => isWithinHours(start, hours, timing.timeZone))
      .map((night) => occurrence(String(night.number), eventOfStretch(night), night.start));

  const all =
    "at" in rule
      ? [occurrence("once", ruleKey(rule), timeOf(rule, timing.dawn))]
      : rule.kind === "nights"
        ? nights(rule)
        : [];
  return all.filter(({ deadline }) => deadline > now);
}

/** What a watch finds in the feed that has opened since it was set. */
export function sightings(
  { rule, since = 0 }: Pick<Reminder, "rule" | "since">,
  state: WorldState,
  now: number,
): Occurrence[] {
  function sighting({ id, node, activation }: Fissure | Invasion, until: number): Occurrence[] {
    const opened = activation ?? Math.min(state.timestamp, now);
    const isNew = since < opened && opened <= now && now < until;
    return isNew ? [{ key: id, event: id, at: until, due: now, deadline: until, node }] : [];
  }
  if (rule.kind === "fissure")
    return currentEntries(state, "fissures", now)
      .filter((fissure) => matchesFilter(fissure, rule))
      .flatMap((fissure) => sighting(fissure, fissure.expiry));
  if (rule.kind !== "invasion") return [];
  const until = Math.min(readAt(state, "invasions"), now) + INVASION_NEWS_LASTS;
  return state.sections.invasions.entries
    .filter((invasion) => rewardsOf(invasion).map(nameKey).includes(nameKey(rule.reward)))
    .flatMap((invasion) => sighting(invasion, until));
}

/** What is due and has not been announced. */
export const dueNow = (
  { rule, announced, since }: Reminder,
  now: number,
  timing: Timing,
  state?: WorldState,
) =>
  // Notice is far shorter than a cycle, so the next night is the only one that can be due.
  [
    ...upcoming(rule, now, timing, 2 / NIGHTS_A_DAY),
    ...(state ? sightings({ rule, since }, state, now) : []),
  ].filter(({ key, due }) => due <= now && !announced.includes(key));

/** Whether a one-off reminder's event has begun, with nothing left to announce. */
export const isSpent = (reminder: Reminder, now: number, timing: Timing) =>
  "at" in reminder.rule &&
  timeOf(reminder.rule, timing.dawn) <= now &&
  dueNow(reminder, now, timing).length === 0;

const DAYS_LISTED = 7;

/**
 * The reminders with the time of their next event, soonest first; those with none this week last.
 * A single night is left out if a recurring reminder covers it.
 */
export function withNextTimes(reminders: readonly Reminder[], now: number, timing: Timing) {
  const recurring = new Set<string>();
  return reminders
    .map((reminder) => {
      const { rule } = reminder;
      if ("at" in rule) return { ...reminder, at: timeOf(rule, timing.dawn) };
      const nights = upcoming(rule, now, timing, DAYS_LISTED);
      for (const { event } of nights) recurring.add(event);
      return { ...reminder, at: nights.find(({ at }) => at > now)?.at };
    })
    .filter(({ rule }) => !recurring.has(ruleKey(rule)))
    .sort((a, b) => (a.at ?? Number.MAX_VALUE) - (b.at ?? Number.MAX_VALUE));
}
