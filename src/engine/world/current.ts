import { DAY, MINUTE } from "./time.ts";
import type { Entries, SectionId, WorldState } from "./world-state.ts";

/** The public feed reads the game every five minutes, and caches stand in front of it. */
const FRESH_FOR = 15 * MINUTE;

/** An invasion has no expiry, and none outlasts this. */
export const LONGEST_INVASION = 7 * DAY;

type Dated = Pick<WorldState, "timestamp">;

export const isStale = ({ timestamp }: Dated, now: number) => now - timestamp > FRESH_FOR;

/** A reply may be old, but only a slow clock makes one come from the future. */
export const isAhead = ({ timestamp }: Dated, now: number) => timestamp - now > 2 * MINUTE;

/** A source may hand back an older state than the one kept. A kept one from the future is a mistake, and gives way. */
export const isOlderThan = (state: Dated, kept: Dated, now: number) =>
  state.timestamp < kept.timestamp && !isAhead(kept, now);

/** A section without what has expired. */
export function currentEntries<Id extends SectionId>(
  { sections, timestamp }: WorldState,
  id: Id,
  now: number,
): Entries[Id][] {
  const unstated = id === "invasions" ? timestamp + LONGEST_INVASION : Number.POSITIVE_INFINITY;
  const entries: Entries[Id][] = sections[id].entries;
  return entries.filter((entry) => (("expiry" in entry && entry.expiry) || unstated) > now);
}
