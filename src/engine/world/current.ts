import { DAY, MINUTE } from "#engine/shared/time.ts";
import type { Entries, Section, SectionId, WorldState } from "./world-state.ts";

/** The public feed reads the game every five minutes, and caches stand in front of it. */
const FRESH_FOR = 15 * MINUTE;

/** An invasion has no expiry, and none outlasts this. */
export const LONGEST_INVASION = 7 * DAY;

type Dated = Pick<WorldState, "timestamp">;

export const isStale = ({ timestamp }: Dated, now: number) => now - timestamp > FRESH_FOR;

/** Dated in the future: either the feed's date is wrong, or the clock that gave `now` is slow. */
export const isAhead = ({ timestamp }: Dated, now: number) => timestamp - now > 2 * MINUTE;

/** Whether a source sent an older state than the kept one. A kept state from the future is ignored. */
export const isOlderThan = (state: Dated, kept: Dated, now: number) =>
  state.timestamp < kept.timestamp && !isAhead(kept, now);

/** Whether one source's state is to be shown rather than another's. */
export const isBetter = (state: Dated, other: Dated, now: number) =>
  isAhead(state, now) === isAhead(other, now)
    ? state.timestamp > other.timestamp
    : isAhead(other, now);

/** When the game wrote a section. */
export const readAt = ({ sections, timestamp }: WorldState, id: SectionId) =>
  sections[id].keptFrom ?? timestamp;

/** A section without what has expired. With no state it is empty. */
export function currentEntries<Id extends SectionId>(
  state: WorldState | undefined,
  id: Id,
  now: number,
): Entries[Id][] {
  if (!state) return [];
  const unstated =
    id === "invasions" ? readAt(state, id) + LONGEST_INVASION : Number.POSITIVE_INFINITY;
  const entries: Entries[Id][] = state.sections[id].entries;
  return entries.filter((entry) => (("expiry" in entry && entry.expiry) || unstated) > now);
}

const isLost = ({ entries, isDamaged }: Section<unknown>) => isDamaged && entries.length === 0;

/** Only an entry with an id can be told from a newer one, and only one that ends can be trusted until then. */
const isLasting = (entry: object): entry is { id: string; expiry: number } =>
  "id" in entry && "expiry" in entry && typeof entry.expiry === "number";

/** A section of which only some entries could be read gets the others from the kept one. */
function withKeptEntries(section: Section<object>, kept: Section<object>, now: number) {
  if (!section.isDamaged) return section;
  const ids = new Set(section.entries.filter(isLasting).map(({ id }) => id));
  const lost = kept.entries
    .filter(isLasting)
    .filter(({ id, expiry }) => !ids.has(id) && expiry > now);
  return { ...section, entries: [...section.entries, ...lost] };
}

/** Fills what could not be read from the kept state. */
export function withKeptSections(state: WorldState, kept?: WorldState): WorldState {
  if (!kept) return state;
  const sections = (Object.keys(state.sections) as SectionId[]).map((id) => [
    id,
    isLost(state.sections[id]) && kept.sections[id].entries.length > 0
      ? { entries: kept.sections[id].entries, isDamaged: true, keptFrom: readAt(kept, id) }
      : withKeptEntries(state.sections[id], kept.sections[id], state.timestamp),
  ]);
  return { ...state, dawn: state.dawn ?? kept.dawn, sections: Object.fromEntries(sections) };
}

const NOTHING = { entries: [], isDamaged: false };

/** A state that an earlier release stored lacks these sections. */
export const withAllSections = (state: WorldState): WorldState => ({
  ...state,
  sections: Object.assign(
    { circuit: NOTHING, archimedeas: NOTHING, calendar: NOTHING, varzia: NOTHING, darvo: NOTHING },
    state.sections,
  ),
});
