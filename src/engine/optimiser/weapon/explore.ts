/** The order in which the scout looks around a leader. */
import { beats, modsOf } from "../search/problem.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

/** So many other variants are tried with each arcane too, if they reach this share of the leader's score. */
const CONTENDERS = 2;
const CLOSE_SHARE = 0.7;
/** Another mode or style starts further behind, since it has the leader's arcane and elements. */
const OTHER_WAY_SHARE = 0.4;
const MOST_WAYS = 2;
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

function hasOtherMods(one: Candidate, other: Candidate): boolean {
  const held = new Set(modsOf(other.options).map(({ mod }) => mod.key));
  return modsOf(one.options).some(({ mod }) => !held.has(mod.key));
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
  const waysTried = new Set<string>();
  function vary(): void {
    const before = leader;
    const variants = scout.otherVariants(leader);
    sweep(variants);
    if (leader !== before) sweep(scout.retuned(leader));
    // A variant that wants other mods may want another arcane too, and no single change shows that.
    const others = [before, ...variants].sort(bestFirst);
    const contenders = others
      .filter((own) => own.score > CLOSE_SHARE * leader.score && hasOtherMods(own, leader))
      .slice(0, CONTENDERS);
    sweep(contenders.flatMap((own) => scout.otherArcanes(own, leader)));

    // The best other way of fighting gets one look around of its own.
    waysTried.add(leader.way);
    let rival = others.find((own) => !waysTried.has(own.way));
    if (!rival || rival.score < OTHER_WAY_SHARE * leader.score || waysTried.size > MOST_WAYS)
      return;
    waysTried.add(rival.way);
    rival = higherScore(scout.retuned(rival), rival);
    rival = higherScore(scout.otherArcanes(rival), rival);
    sweep([rival, ...scout.otherElements(rival)]);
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
