/**
 * The steady-state model's time per kill, to about a part in a thousand. Neighbouring builds need
 * about as many shots, so each estimate starts from those of the last good build.
 */
import { LATEST_MOMENT, progressBy } from "#engine/combat/steady-state/kill-moment.ts";
import type { MeanFight } from "#engine/combat/steady-state/mean-fight.ts";
import { LEAD_SECONDS } from "#engine/combat/steady-state/pace.ts";
import { clamp } from "#engine/shared/numbers.ts";

/** The model counts the killing shot as half. */
const FEWEST_SHOTS = 0.5;
/** Statuses build up, so progress grows about as this power of the shots. */
const USUAL_SLOPE = 1.4;
/** The first estimate uses this slope, which errs in a slow build's favour. */
const STEEP_SLOPE = 2;
const MOST_STEPS = 8;
const CLOSE = 0.004;
/** A build whose first estimate is under this share of the floor gets no second one. */
const HOPELESS = 0.96;
/** Of two builds that both kill in one shot, the stronger is worth a little more. */
const TIE_BREAK = 0.01;

const secondsOf = ({ shot: { pace } }: MeanFight, shots: number) =>
  (shots + FEWEST_SHOTS) * pace.interval;

const logProgress = (fight: MeanFight, shots: number) =>
  Math.log(Math.max(1e-12, progressBy(fight, secondsOf(fight, shots) + 1.001 * LEAD_SECONDS)));

const stepFrom = (shots: number, gap: number, slope: number) =>
  clamp(shots * Math.exp(-gap / slope), FEWEST_SHOTS, LATEST_MOMENT);

/** The secant method, on logarithms. `firstGap` is the log of the progress after `first` shots. */
function shotsToKill(fight: MeanFight, first: number, firstGap: number): number {
  let [shots, gap, slope] = [first, firstGap, USUAL_SLOPE];
  for (let step = 1; step < MOST_STEPS && Math.abs(gap) > CLOSE; step++) {
    const next = stepFrom(shots, gap, slope);
    if (next === shots) return gap > 0 ? shots + TIE_BREAK * Math.exp(-gap) : shots;
    const nextGap = logProgress(fight, next);
    slope = clamp((nextGap - gap) / Math.log(next / shots), 0.5, 6);
    [shots, gap] = [next, nextGap];
  }
  return stepFrom(shots, gap, slope) + TIE_BREAK;
}

/** Returns a function that scores the loaded fights. Scores under `floor` are rougher. */
export function roughKillScore(fights: readonly MeanFight[]): (floor: number) => number {
  const { length } = fights;
  const known = new Float64Array(length).fill(10);
  const [gaps, found] = [known.slice(), known.slice()];
  return (floor) => {
    let seconds = 0;
    for (let index = 0; index < length; index++) {
      gaps[index] = logProgress(fights[index], known[index]);
      const slope = gaps[index] > 0 ? 1 : STEEP_SLOPE;
      seconds += secondsOf(fights[index], stepFrom(known[index], gaps[index], slope));
    }
    if (length / seconds < HOPELESS * floor) return length / seconds;

    seconds = 0;
    for (let index = 0; index < length; index++) {
      found[index] = shotsToKill(fights[index], known[index], gaps[index]);
      seconds += secondsOf(fights[index], found[index]);
    }
    known.set(found);
    return length / seconds;
  };
}
