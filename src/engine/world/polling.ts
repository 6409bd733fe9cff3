import { MINUTE } from "#engine/shared/time.ts";

/** The feed changes no faster. */
const SHORTEST_PAUSE = MINUTE;
const LONGEST_PAUSE = 15 * MINUTE;

/** Each failure in a row doubles the pause. A clock that has been set back ends it. */
export const isPollDue = (
  { triedAt, failures }: { triedAt: number; failures: number },
  now: number,
) => now < triedAt || now - triedAt >= Math.min(LONGEST_PAUSE, SHORTEST_PAUSE * 2 ** failures);
