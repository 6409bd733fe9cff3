/** The order in which the scout looks around a leader. */
import { beats, modsOf } from "../search/problem.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

/** So many other variants are tried with each arcane too, if they reach this share of the leader's score. */
const CONTENDERS = 2;
const CLOSE_SHARE = 0.6;
/** A smaller change does not pay for another look around. */
const CLEAR_CHANGE = 0.015;

interface Exploring {
  /** Chooses between the leader and what one look around has found. */
  pick?(rivals: readonly Candidate[], leader: Candidate): Candidate;
  onLeader?(leader: Candidate): void;
  rounds?: number;
}

const higherScore = (rivals: readonly Candidate[], leader: Candidate) =>
  rivals.reduce((best, rival) => (beats(rival.score, best.score) ? rival : best), leader);

function isUnlike(one: Candidate, other: Candidate): boolean {
  const held = new Set(modsOf(other.options).map(({ mod }) => mod.key));
  if (modsOf(one.options).some(({ mod }) => !held.has(mod.key))) return true;
  return one.build().mode !== other.build().mode || one.build().style !== other.build().style;
}

/** Tries other arcanes, elements and variants in turn, until none improves the leader. */
export function explore(
  scout: Scout,
  first: readonly Candidate[],
  { pick = higherScore, onLeader, rounds = 3 }: Exploring = {},
) {
  const found = first.toSorted(bestFirst);
  let [leader] = found;
  function sweep(rivals: Candidate[]): void {
    const best = pick(rivals, leader);
    found.push(...rivals);
    if (best === leader) return;
    leader = best;
    onLeader?.(leader);
  }
  function vary(): void {
    const before = leader;
    const variants = scout.otherVariants(leader);
    sweep(variants);
    if (leader !== before) sweep(scout.retuned(leader));
    // A variant that wants other mods may want another arcane too, and no single change shows that.
    const contenders = [before, ...variants]
      .filter((own) => own.score > CLOSE_SHARE * leader.score && isUnlike(own, leader))
      .sort(bestFirst)
      .slice(0, CONTENDERS);
    sweep(contenders.flatMap((own) => scout.otherArcanes(own, leader)));
  }
  const steps = [
    () => sweep(scout.otherArcanes(leader)),
    () => sweep(scout.otherElements(leader)),
    vary,
  ];
  sweep(scout.polished(leader));
  sweep(scout.retuned(leader));
  for (let step = 0, idle = 0; idle < steps.length && step < rounds * steps.length; step++) {
    const before = leader;
    steps[step % steps.length]();
    idle = Math.abs(leader.score / before.score - 1) > CLEAR_CHANGE ? 1 : idle + 1;
  }
  sweep(scout.polished(leader));
  return { leader, found: found.sort(bestFirst) };
}
