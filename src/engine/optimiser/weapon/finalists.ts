/** The simulation ranks the scout's builds in stages. Each stage keeps fewer builds and simulates them for longer. */
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { modsOf } from "../search/problem.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

/** After each stage, at most `places` builds go on, and only those within `margin` of the quickest. */
const STAGES = [
  { hits: 6000, places: 6, margin: 1.1 },
  { hits: 40_000, places: 3, margin: 1.035 },
  { hits: 120_000, places: 1, margin: 1 },
];
/** The builds that enter: of one look around, of all that the scout found, and of the leader's neighbours. */
const ENTRANTS = { rivals: 3, found: 10, neighbours: 10 };
/** The least share of the leader's score that they need. The model errs more between unlike builds. */
const NEAR = { rivals: 0.85, found: 0.6, neighbours: 0.88 };
/** Not the headline's seed, or a build could win by being lucky with the figure that the player sees. */
const FIRST_SEED = 2;
/** A build that loses is overrated if the model flatters it by this factor more than it does the leader. */
const OVERRATED = 1.25;
/** The model errs most with these, so beside them an arcane is not to blame. */
const SPREADING: DamageType[] = ["blast", "gas"];
/** The weight of the model's score beside a short simulation's. */
const MODEL_SAY = 0.3;
const MOST_ROUNDS = 4;
/** Another kind of build may yet win if it takes at most so many times as long. */
const RUNNER_UP = 1.12;
/** A smaller lead is luck. */
const CLEAR_LEAD = 1.005;

/** The same for builds that differ only in the order of mods that do not combine. */
function nameOf(candidate: Candidate): string {
  const mods = modsOf(candidate.options).map(({ mod, rank }) => `${mod.key} ${rank}`);
  return [candidate.picks, mods.sort(), candidate.elements()].join();
}

/** A simulation is slow, so each build's time in each stage is kept. */
export class Race {
  /** Every build that has been simulated. */
  readonly timed: Candidate[] = [];
  private readonly times = new Map<string, number>();

  /** The current `leader` is in every stage, and wins a near tie. */
  winner(entrants: readonly Candidate[], leader: Candidate, stages = STAGES.length): Candidate {
    let field = entrants;
    for (const [stage, { places, margin }] of STAGES.slice(0, stages).entries()) {
      if (field.every((own) => own === leader)) break;
      // Builds that differ only in what this fight never reads roll the same dice, and would take each other's places.
      const timed = groupBy([leader, ...field], (own) => this.pooledTime(own, stage).toPrecision(6))
        .map(([own]) => own)
        .map((own) => ({
          own,
          score: (own === leader ? CLEAR_LEAD : 1) / this.pooledTime(own, stage),
        }))
        .sort(bestFirst);
      field = timed
        .slice(0, places)
        .filter(({ score }) => score * margin >= timed[0].score)
        .map(({ own }) => own);
      if (field.length === 1) break;
    }
    return field[0] ?? leader;
  }

  /** The mean of the stages so far, each counting twice the one before. A fight in a crowd is long even in the first. */
  private pooledTime(candidate: Candidate, last: number): number {
    let seconds = 0;
    for (let stage = 0; stage <= last; stage++)
      seconds += 2 ** stage * this.timeOf(candidate, stage);
    return seconds / (2 ** (last + 1) - 1);
  }

  timeOf(candidate: Candidate, stage: number): number {
    const key = `${stage} ${nameOf(candidate)}`;
    const dice = { seed: FIRST_SEED + stage, hits: STAGES[stage].hits };
    const seconds = this.times.get(key) ?? timePerKill(candidate.build(), dice);
    if (stage === 0 && !this.times.has(key)) this.timed.push(candidate);
    this.times.set(key, seconds);
    return seconds;
  }
}

/** The best by the steady-state model, each once, and unlike the leader. */
export function entrantsOf(found: readonly Candidate[], leader: Candidate, count: number) {
  const seen = new Set([nameOf(leader)]);
  return found
    .filter(({ score }) => score >= NEAR.found * leader.score)
    .sort(bestFirst)
    .filter((own) => seen.size <= count && seen.size < seen.add(nameOf(own)).size);
}

const arcanesOf = ({ options }: Candidate) =>
  modsOf(options).flatMap(({ mod }) => (isArcane(mod.slot) ? mod.key : []));

/** The model errs alike for builds that have the same elements, arcane and way to fight. */
const kindOf = (own: Candidate) => [own.elements().toSorted(), arcanesOf(own), own.way].join();

/** The best `count` builds, but only one of each kind. */
function unlike(found: readonly Candidate[], leader: Candidate, count: number): Candidate[] {
  const kinds = new Set<string>();
  const isNew = (own: Candidate) => kinds.size < kinds.add(kindOf(own)).size;
  return found
    .filter(({ score }) => score >= NEAR.found * leader.score)
    .sort(bestFirst)
    .filter((own) => kinds.size < count && isNew(own));
}

/** Picks the next leader while the scout explores, so that an error of the model does not lead it astray. */
export const referee =
  (scout: Scout, race: Race) => (rivals: readonly Candidate[], leader: Candidate) => {
    const field = unlike(rivals, leader, ENTRANTS.rivals).filter(
      ({ score }) => score > NEAR.rivals * leader.score,
    );
    if (field.length === 0) return leader;
    const biasOf = (own: Candidate) => own.score * race.timeOf(own, 0);
    const isOverrated = (own: Candidate) =>
      biasOf(own) > OVERRATED * biasOf(leader) && race.timeOf(own, 0) > race.timeOf(leader, 0);
    for (const own of field.filter(isOverrated)) {
      const isOnlyCause = own.elements().every((type) => !SPREADING.includes(type));
      for (const key of arcanesOf(own))
        if (isOnlyCause && !arcanesOf(leader).includes(key)) scout.overrated.add(key);
    }
    return (
      bestOf([leader, ...field], (own) => own.score ** MODEL_SAY / race.timeOf(own, 0)) ?? leader
    );
  };

/** Races the leader against the best builds found, and climbs from the winner. */
export function judge(
  scout: Scout,
  race: Race,
  first: Candidate,
  found: readonly Candidate[],
  onLeader: (leader: Candidate, done: number) => void,
): Candidate {
  const kinds = unlike(found, first, ENTRANTS.found).map((own) => scout.alignedWith(first, own));
  const rivals = entrantsOf(kinds, first, ENTRANTS.found);
  rivals.push(...race.timed.filter((own) => !rivals.includes(own)));
  const leader = race.winner(rivals, first, 2);
  if (leader !== first) onLeader(leader, 0.5);
  const best = climb(scout, race, leader, rivals, onLeader);

  // The scout leaves a kind that the model underrates half polished, so the closest gets a climb of its own.
  const others = [first, ...rivals].filter(
    (own) => ![leader, best].map(kindOf).includes(kindOf(own)),
  );
  const second = bestOf(others, (own) => -race.timeOf(own, 0));
  if (!second || race.timeOf(second, 0) > RUNNER_UP * race.timeOf(leader, 0)) return best;
  const winner = race.winner([climb(scout, race, second)], best);
  if (winner !== best) onLeader(winner, 0.9);
  return winner;
}

/** Races a build against its own neighbours until none beats it. `rivals` join the first round. */
export function climb(
  scout: Scout,
  race: Race,
  start: Candidate,
  rivals: readonly Candidate[] = [],
  onLeader?: (leader: Candidate, done: number) => void,
): Candidate {
  let leader = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const neighbours = scout.neighbours(leader, NEAR.neighbours, ENTRANTS.neighbours);
    const winner = race.winner(
      [...entrantsOf(neighbours, leader, ENTRANTS.neighbours), ...(round === 0 ? rivals : [])],
      leader,
    );
    if (winner === leader) break;
    leader = winner;
    onLeader?.(leader, 1 - 1 / (round + 3));
  }
  return leader;
}
