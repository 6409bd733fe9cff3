/** The simulation ranks what the steady-state model found. Each heat is longer, and has fewer builds. */
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

interface Heat {
  hits: number;
  /** How many go on. */
  places: number;
}

const SHORT_RACE: Heat[] = [
  { hits: 2500, places: 3 },
  { hits: 15_000, places: 1 },
];
const LONG_RACE: Heat[] = [
  { hits: 2500, places: 12 },
  { hits: 15_000, places: 3 },
  { hits: 80_000, places: 1 },
];
const ENTRANTS = { short: 10, long: 48 };
/** Other dice than the headline's, so that a build is not chosen for its luck with them. */
const FIRST_SEED = 2;
/** The model can be this far out where a few shots decide a kill. */
const NEAR = 0.75;
const MOST_ROUNDS = 5;
/** A smaller lead is luck. */
const CLEAR_LEAD = 1.005;

/** The best by the model. Builds that it cannot tell apart are the same build but for a name. */
const entrantsOf = (candidates: readonly Candidate[], count: number) =>
  candidates
    .toSorted(bestFirst)
    .filter((own, place, all) => place === 0 || own.score < all[place - 1].score * (1 - 1e-9))
    .slice(0, count);

/** `holder` is seeded into the last heat, and wins a near tie. */
function race(heats: readonly Heat[], entrants: Candidate[], holder: Candidate): Candidate {
  let field = entrants;
  for (const [heat, { hits, places }] of heats.entries()) {
    const dice = { seed: FIRST_SEED + heat, hits };
    field = (heat === heats.length - 1 ? [...new Set([holder, ...field])] : field)
      .map((candidate) => ({
        candidate,
        score: (candidate === holder ? CLEAR_LEAD : 1) / timePerKill(candidate.build(), dice),
      }))
      .sort(bestFirst)
      .slice(0, places)
      .map(({ candidate }) => candidate);
  }
  return field[0];
}

export const quickestOf = (rivals: readonly Candidate[], holder: Candidate) =>
  rivals.length === 0 ? holder : race(SHORT_RACE, entrantsOf(rivals, ENTRANTS.short), holder);

/** Races the leader against all that was found, and then against its neighbours until it holds its place. */
export function judge(
  scout: Scout,
  first: Candidate,
  found: readonly Candidate[],
  onLeader: (leader: Candidate, done: number) => void,
): Candidate {
  let leader = first;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const entrants = [
      ...entrantsOf(scout.neighbours(leader, NEAR), ENTRANTS.long),
      ...(round === 0 ? entrantsOf(found, ENTRANTS.long / 2) : []),
    ];
    const winner = race(LONG_RACE, entrants, leader);
    if (winner === leader) break;
    leader = winner;
    onLeader(leader, 1 - 1 / (round + 3));
  }
  return leader;
}
