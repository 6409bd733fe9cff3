/** The order in which the scout looks around a leader. */
import { modsOf } from "../search/problem.ts";
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

/** So many other variants are tried with each arcane too, if they reach this share of the leader's score. */
const CONTENDERS = 2;
const CLOSE_SHARE = 0.6;
/** A smaller gain does not pay for another look around. */
const CLEAR_GAIN = 1.01;

function isUnlike(one: Candidate, other: Candidate): boolean {
  const held = new Set(modsOf(other.options).map(({ mod }) => mod.key));
  if (modsOf(one.options).some(({ mod }) => !held.has(mod.key))) return true;
  return one.build().mode !== other.build().mode || one.build().style !== other.build().style;
}

/** Tries other variants, arcanes and elements in turn, until none improves the leader. */
export function explore(
  scout: Scout,
  first: readonly Candidate[],
  onLeader?: (leader: Candidate) => void,
  rounds = 3,
) {
  const found = first.toSorted(bestFirst);
  let [leader] = found;
  function sweep(rivals: Candidate[]): void {
    const [best] = rivals.sort(bestFirst);
    found.push(...rivals);
    if (!best || best.score <= leader.score) return;
    leader = best;
    onLeader?.(leader);
  }
  let contenders: Candidate[] = [];
  const steps = [
    () => {
      const variants = scout.otherVariants(leader);
      const before = leader;
      sweep(variants);
      // A variant that wants other mods may want another arcane too, and no single change shows that.
      contenders = [before, ...variants]
        .filter((own) => own.score > CLOSE_SHARE * leader.score && isUnlike(own, leader))
        .sort(bestFirst)
        .slice(0, CONTENDERS);
    },
    () => sweep([leader, ...contenders].flatMap((own) => scout.otherArcanes(own))),
    () => sweep(scout.otherElements(leader)),
  ];
  for (let step = 0, idle = 0; idle < steps.length && step < rounds * steps.length; step++) {
    const before = leader.score;
    steps[step % steps.length]();
    idle = leader.score > CLEAR_GAIN * before ? Number(step % steps.length !== 0) : idle + 1;
  }
  sweep(scout.polished(leader));
  return { leader, found: found.sort(bestFirst) };
}
