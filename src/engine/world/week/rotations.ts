/** The weekly rotations, from the time alone. A feed, even an old one, corrects them. */
import { nameKey } from "#engine/shared/text.ts";
import { modulo } from "#engine/shared/time.ts";
import { currentEntries } from "../current.ts";
import type { Circuit, WorldState } from "../world-state.ts";
import { WEEK, weekStart, weeksSince } from "./periods.ts";
import {
  ADAPTER_WEEKS,
  ARCHON_WEEKS,
  FRAME_WEEKS,
  type Rotation,
  SEASON_WEEKS,
  TESHIN_WEEKS,
} from "./rotation-tables.ts";

const turnAt = <Turn>({ since, turns }: Rotation<Turn>, time: number) =>
  turns[modulo(weeksSince(since, time), turns.length)];

/** Each turn once, from this week's on. */
const comingTurns = <Turn>(rotation: Rotation<Turn>, now: number) =>
  rotation.turns.map((_, ahead) => {
    const start = weekStart(now) + ahead * WEEK;
    return { turn: turnAt(rotation, start), start, end: start + WEEK };
  });

/** Shifted so that the turn which the feed showed falls in the feed's week. */
function aligned<Turn>(rotation: Rotation<Turn>, seenAt: number, wasSeen: (turn: Turn) => boolean) {
  const place = rotation.turns.findIndex(wasSeen);
  return place < 0 ? rotation : { ...rotation, since: seenAt - place * WEEK };
}

export type Prizes = "frames" | "adapters";

const eightWeeks = { ...ADAPTER_WEEKS, turns: ADAPTER_WEEKS.turns.slice(1) };

/** What the Circuit offers this week and in each week until it comes round again. */
export function circuitWeeks(prizes: Prizes, now: number, state?: WorldState) {
  const tableAt = (time: number) =>
    prizes === "frames" ? FRAME_WEEKS : time < ADAPTER_WEEKS.since ? eightWeeks : ADAPTER_WEEKS;
  const table = tableAt(now);
  const seen: Circuit | undefined = state?.sections.circuit.entries.at(0);
  if (!seen || tableAt(seen.expiry - 1) !== table) return comingTurns(table, now);
  const rotation = aligned(table, seen.expiry - 1, (turn) =>
    turn.some((name) => seen[prizes].includes(name)),
  );
  return comingTurns(rotation, now).map((week) =>
    week.end === seen.expiry ? { ...week, turn: seen[prizes] } : week,
  );
}

/** The week, this one or a later, in which a weapon family's Incarnon Genesis is on offer. */
export const adapterWeek = (family: string, now: number, state?: WorldState) =>
  circuitWeeks("adapters", now, state).find(({ turn }) => turn.includes(family));

/** The feed writes `AckAndBrunt` for Ack & Brunt. */
export const circuitName = (written: string) =>
  ADAPTER_WEEKS.turns
    .flat()
    .find((name) => nameKey(name.replace("&", "and")) === nameKey(written)) ??
  written.replace(/(?<=[a-z])(?=[A-Z])/g, " ");

export const shardOf = (boss: string) =>
  ARCHON_WEEKS.turns.find((turn) => turn.boss === boss)?.shard;

export function archonAt(now: number, state?: WorldState): string {
  const seen = state?.sections.archonHunt.entries.at(0);
  if (!seen) return turnAt(ARCHON_WEEKS, now).boss;
  if (seen.expiry > now) return seen.boss;
  return turnAt(
    aligned(ARCHON_WEEKS, seen.expiry - 1, ({ boss }) => boss === seen.boss),
    now,
  ).boss;
}

/** The season of the 1999 calendar. */
export const seasonAt = (now: number, state?: WorldState) =>
  currentEntries(state, "calendar", now).at(0)?.season ?? turnAt(SEASON_WEEKS, now);

/** Teshin's offer of this week, then those of the weeks to come. */
export function teshinWeeks(now: number, state?: WorldState) {
  const turns = state?.sections.steelPath.entries.at(0)?.rotation ?? TESHIN_WEEKS.turns;
  return comingTurns({ ...TESHIN_WEEKS, turns }, now);
}
