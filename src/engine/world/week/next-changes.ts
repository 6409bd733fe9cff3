import { DAY, HOUR } from "#engine/shared/time.ts";
import { currentEntries } from "../current.ts";
import type { SectionId, WorldState } from "../world-state.ts";
import { visitAt } from "./checklist.ts";
import { dayEnd, sortieEnd, WEEK, weekEnd } from "./periods.ts";

/** What the game has on, by when it next changes. Where the feed does not say, its usual pace stands in. */
export function soonestFirst(now: number, state?: WorldState): string[] {
  function firstEnd(id: Exclude<SectionId, "invasions" | "news" | "steelPath">, otherwise: number) {
    const ends = currentEntries(state, id, now).map(({ expiry }) => expiry);
    return ends.length > 0 ? Math.min(...ends) : otherwise;
  }
  const { activation, expiry } = visitAt(now, state);
  const changes = {
    // One opens or closes every few minutes.
    fissures: now,
    arbitration: now - (now % HOUR) + HOUR,
    bounties: firstEnd("bounties", now + 2 * HOUR),
    invasions: now + 6 * HOUR,
    sortie: firstEnd("sortie", sortieEnd(now)),
    darvo: firstEnd("darvo", now + DAY),
    nightwave: firstEnd("nightwave", dayEnd(now)),
    archonHunt: weekEnd(now),
    circuit: weekEnd(now),
    archimedeas: weekEnd(now),
    calendar: weekEnd(now),
    steelPath: weekEnd(now),
    trader: activation > now ? activation : expiry,
    // Alerts are rare, so with none on there is nothing to watch.
    alerts: firstEnd("alerts", now + 2 * WEEK),
    varzia: firstEnd("varzia", now + 4 * WEEK),
  };
  return Object.entries(changes)
    .sort(([, a], [, b]) => a - b)
    .map(([id]) => id);
}
