/** The list to tick: what is on it, and when each thing starts afresh. */
import { nameKey } from "#engine/shared/text.ts";
import { LAST_TIME } from "#engine/shared/time.ts";
import { currentEntries, readAt } from "../current.ts";
import type { Entries, WorldState } from "../world-state.ts";
import { baroVisit, dayEnd, sortieEnd, weekEnd } from "./periods.ts";

/** In the list's order: what is scarcest first. The ids are stored. */
export const ACTIVITIES = [
  "baro",
  "adapters",
  "archonHunt",
  "deepArchimedea",
  "temporalArchimedea",
  "nightwave",
  "sortie",
  "frames",
  "teshin",
  "calendar",
  "varzia",
  "darvo",
] as const;

export type Activity = (typeof ACTIVITIES)[number];

const FROM_THE_START: readonly Activity[] = ["baro", "nightwave", "frames", "darvo"];
const FROM_THE_STAR_CHART: readonly Activity[] = [...FROM_THE_START, "sortie", "varzia"];

/** Whether a player at this stage of the game can usually do it. Our convention. */
export function suits(activity: Activity, stage: string | undefined): boolean {
  if (stage === "new") return FROM_THE_START.includes(activity);
  return stage !== "starChart" || FROM_THE_STAR_CHART.includes(activity);
}

export const REPEATS = ["daily", "weekly", "once"] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Task {
  id: string;
  name: string;
  repeat: Repeat;
}

/** A thing is done until its period ends. Ticking it again replaces the record, so old ticks never pile up. */
export interface Tick {
  id: string;
  until: number;
}

export const isTicked = (ticks: readonly Tick[], id: string, now: number) =>
  ticks.some((tick) => tick.id === id && tick.until > now);

export const taskTickId = (taskId: string) => `task ${taskId}`;

export const tickOfTask = ({ id, repeat }: Task, now: number): Tick => ({
  id: taskTickId(id),
  until: { daily: dayEnd(now), weekly: weekEnd(now), once: LAST_TIME }[repeat],
});

/** By its title, because the two shapes of the feed give an act different ids. */
export const tickOfAct = ({ kind, title, expiry }: Entries["nightwave"]): Tick => ({
  id: `act ${kind} ${nameKey(title)}`,
  until: expiry,
});

/** Baro's present or next visit. By the calendar alone, it has no place and no wares. */
export const visitAt = (now: number, state?: WorldState) =>
  currentEntries(state, "trader", now).at(0) ?? {
    ...baroVisit(now),
    node: undefined,
    inventory: [],
  };

export const lacksWeeksActs = (now: number, state?: WorldState) =>
  state !== undefined && weekEnd(readAt(state, "nightwave")) <= now;

/** What a tap on the row ticks. Nothing while Baro is away, or where only the feed knows the period. */
export function ticksOf(activity: Activity, now: number, state?: WorldState): Tick[] {
  const until = (end: number | undefined) => (end ? [{ id: activity, until: end }] : []);
  switch (activity) {
    case "baro": {
      const { activation, expiry } = visitAt(now, state);
      return activation <= now ? until(expiry) : [];
    }
    case "nightwave":
      // Last week's copy of the feed lacks this week's acts, so one tick stands for them.
      return lacksWeeksActs(now, state)
        ? until(weekEnd(now))
        : currentEntries(state, activity, now).map(tickOfAct);
    case "sortie":
      return until(currentEntries(state, activity, now).at(0)?.expiry ?? sortieEnd(now));
    case "varzia":
    case "darvo":
      return until(currentEntries(state, activity, now).at(0)?.expiry);
    default:
      return until(weekEnd(now));
  }
}

export interface Progress {
  ticks: Tick[];
  /** Those still to make. */
  open: Tick[];
  /** When the first of the open ones ends, or else when the first starts afresh. */
  due: number | undefined;
}

export function progressOf(ticks: Tick[], made: readonly Tick[], now: number): Progress {
  const open = ticks.filter(({ id }) => !isTicked(made, id, now));
  const due = Math.min(...(open.length > 0 ? open : ticks).map(({ until }) => until));
  return { ticks, open, due: due < LAST_TIME ? due : undefined };
}
