/** The simulation ranks the scout's builds in stages. Each stage keeps fewer builds and simulates them for longer. */
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

interface Stage {
  hits: number;
  /** How many builds go on to the next stage. */
  places: number;
}

const SHORT_RACE: Stage[] = [
  { hits: 2500, places: 3 },
  { hits: 15_000, places: 1 },
];
const LONG_RACE: Stage[] = [
  { hits: 2500, places: 12 },
  { hits: 15_000, places: 3 },
  { hits: 80_000, places: 1 },
];
const ENTRANTS = { short: 10, long: 48 };
/** Not the headline's seed, or a build could win by being lucky with the figure that the player sees. */
const FIRST_SEED = 2;
/** Builds that score this share of the leader are simulated: the model can be that wrong about short kills. */
const NEAR = 0.75;
const MOST_ROUNDS = 5;
/** A smaller lead is luck. */
const CLEAR_LEAD = 1.005;

/** The best by the steady-state model. Builds with equal scores count as one. */
const entrantsOf = (candidates: readonly Candidate[], count: number) =>
  candidates
    .toSorted(bestFirst)
    .filter((own, place, all) => place === 0 || own.score < all[place - 1].score * (1 - 1e-9))
    .slice(0, count);

/** The current `leader` always enters the last stage, and wins a near tie. */
function race(stages: readonly Stage[], entrants: Candidate[], leader: Candidate): Candidate {
  let field = entrants;
  for (const [stage, { hits, places }] of stages.entries()) {
    const dice = { seed: FIRST_SEED + stage, hits };
    field = (stage === stages.length - 1 ? [...new Set([leader, ...field])] : field)
      .map((candidate) => ({
        candidate,
        score: (candidate === leader ? CLEAR_LEAD : 1) / timePerKill(candidate.build(), dice),
      }))
      .sort(bestFirst)
      .slice(0, places)
      .map(({ candidate }) => candidate);
  }
  return field[0];
}

export const quickestOf = (rivals: readonly Candidate[], leader: Candidate) =>
  rivals.length === 0 ? leader : race(SHORT_RACE, entrantsOf(rivals, ENTRANTS.short), leader);

/** Races the leader against every build found, and then against its own neighbours until none beats it. */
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
