/** The order in which the scout looks around a leader. */
import { bestFirst, type Candidate, type Scout } from "./scout.ts";

/** Another way to fight that reaches this share of the leader's score is tried with each arcane too. */
const CLOSE_SHARE = 0.7;
/** A smaller gain does not pay for another look around. */
const CLEAR_GAIN = 1.01;

const wayOf = (candidate: Candidate) => {
  const { mode, style } = candidate.build();
  return `${mode.id} ${style}`;
};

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
      // Another mode or style may want another arcane, and no single change shows that.
      const close = [before, ...variants].filter(({ score }) => score > CLOSE_SHARE * leader.score);
      contenders = close
        .sort(bestFirst)
        .filter((own) => wayOf(own) !== wayOf(leader))
        .slice(0, 1);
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
