/** Fits any notes to the Shawzin: in one scale and transposition, or in the best of them all. */
import { sum } from "#engine/shared/numbers.ts";
import {
  CHORD_SIZE,
  costOf,
  createFingerer,
  type Fate,
  type FitRules,
  type Placing,
  weightOf,
} from "./fingering.ts";
import { DEGREES, SCALES, type Scale } from "./shawzin.ts";
import { byTick, LAST_TICK, type Note, type Strum, strumsOf, type Tone } from "./song.ts";

/** There are four frets to hold, so no moment needs more than three further ticks. */
const LONGEST_SPREAD = 3;
const [LOWEST_PITCH, HIGHEST_PITCH] = [48, 75];

/** A tone that is not played as it is written. `pitch` is after the transposition. */
interface Change extends Tone {
  fate: Exclude<Fate, "exact">;
  playedPitch?: number;
}

export interface Fit {
  scale: Scale;
  semitones: number;
  strums: Strum[];
  /** Of different tones: two tracks in unison count once. */
  counts: Record<Fate, number>;
  changes: Change[];
  cost: number;
}

interface Moment {
  tick: number;
  /** High to low. */
  pitches: number[];
  freeTicks: number;
}

function momentsOf(tones: readonly Tone[]): Moment[] {
  const sorted = tones.toSorted((one, other) => one.tick - other.tick || other.pitch - one.pitch);
  return byTick(sorted).map((group, index, groups) => {
    const [{ tick }] = group;
    const next = groups[index + 1]?.[0].tick ?? LAST_TICK + 1;
    const pitches = [...new Set(group.map(({ pitch }) => pitch))];
    return { tick, pitches, freeTicks: Math.min(LONGEST_SPREAD, next - tick - 1) };
  });
}

const keepsPitch = ({ fate }: Placing) => fate === "exact" || fate === "delayed";

/** A note that is moved onto another of its moment is not heard, so it counts as dropped. */
function isDoubling(placing: Placing, index: number, placings: readonly Placing[]): boolean {
  if (placing.fate === "dropped" || keepsPitch(placing)) return false;
  return placings.some(
    (other, at) =>
      other.fate !== "dropped" &&
      other.fingering === placing.fingering &&
      (at < index || keepsPitch(other)),
  );
}

export function fitTones(
  tones: readonly Tone[],
  scale: Scale,
  semitones: number,
  rules: FitRules,
): Fit {
  const { place } = createFingerer(scale, rules);
  const counts = { exact: 0, delayed: 0, octave: 0, nearest: 0, dropped: 0 };
  const notes: Note[] = [];
  const changes: Change[] = [];
  let cost = 0;
  for (const { tick, pitches: written, freeTicks } of momentsOf(tones)) {
    const pitches = written.map((pitch) => pitch + semitones);
    const placings = tick > LAST_TICK ? [] : place(pitches, freeTicks);
    cost += costOf(placings);
    for (const [index, pitch] of pitches.entries()) {
      const placing = placings[index] ?? { fate: "dropped" };
      if (placing.fate === "dropped" || isDoubling(placing, index, placings)) {
        counts.dropped++;
        changes.push({ tick, pitch, fate: "dropped" });
        continue;
      }
      const { fate, fingering, delay } = placing;
      counts[fate]++;
      notes.push({ tick: tick + delay, fingering });
      if (fate !== "exact")
        changes.push({ tick, pitch, fate, playedPitch: DEGREES[scale][fingering] });
    }
  }
  return { scale, semitones, strums: strumsOf(notes), counts, changes, cost };
}

/** Counts equal moments, so that the search scores each only once. The commonest come first. */
function tally(moments: readonly Moment[]): { moment: Moment; times: number }[] {
  const tallies = new Map<string, { moment: Moment; times: number }>();
  for (const moment of moments.filter(({ tick }) => tick <= LAST_TICK)) {
    const key = `${moment.pitches} ${moment.freeTicks}`;
    tallies.set(key, { moment, times: (tallies.get(key)?.times ?? 0) + 1 });
  }
  return [...tallies.values()].sort((one, other) => other.times - one.times);
}

/** How much each pitch counts, in the moments that cannot be a chord. */
function pitchWeights(tallies: ReturnType<typeof tally>): [pitch: number, weight: number][] {
  const weights = new Map<number, number>();
  for (const { moment, times } of tallies)
    if (moment.pitches.length !== CHORD_SIZE)
      for (const [index, pitch] of moment.pitches.entries())
        weights.set(pitch, (weights.get(pitch) ?? 0) + times * weightOf(index));
  return [...weights];
}

/** Of two equal fits, the one in the written key wins, then the one that moves less. */
const remoteness = (semitones: number) => (semitones % 12 ? 1000 : 0) + Math.abs(semitones);

/** Every transposition that brings a note within the instrument's range. */
function transpositionsOf(tones: readonly Tone[]): number[] {
  const pitches = [...new Set(tones.map(({ pitch }) => pitch))];
  const [from, to] = [LOWEST_PITCH - Math.max(...pitches), HIGHEST_PITCH - Math.min(...pitches)];
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).sort(
    (one, other) => remoteness(one) - remoteness(other),
  );
}

export interface RankedScale extends Pick<Fit, "scale" | "semitones" | "cost"> {
  /** Of the notes, those that stay as written. */
  share: number;
}

/** Each scale at its best transposition, the best first. `preferred` wins a tie. */
export function rankScales(
  tones: readonly Tone[],
  rules: FitRules,
  preferred: Scale = "major",
): RankedScale[] {
  if (tones.length === 0) return [];
  const moments = momentsOf(tones);
  const tallies = tally(moments);
  const transpositions = transpositionsOf(tones);

  const weights = pitchWeights(tallies);
  const total = sum(moments.map(({ pitches }) => pitches.length));

  function bestIn(scale: Scale): RankedScale {
    const { place, costAlone } = createFingerer(scale, rules);
    const addAlone = (total: number, pitch: number, index: number) =>
      total + weightOf(index) * costAlone(pitch);
    // A lower bound on each cost is quick to find, and rules out most transpositions.
    const candidates = transpositions
      .map((semitones, order) => ({
        semitones,
        order,
        least: sum(weights.map(([pitch, weight]) => weight * costAlone(pitch + semitones))),
      }))
      .sort((one, other) => one.least - other.least);
    let best = { semitones: 0, order: 0, cost: Number.POSITIVE_INFINITY };
    for (const { semitones, order, least } of candidates) {
      if (least > best.cost) break;
      let cost = least;
      for (const { moment, times } of tallies) {
        const pitches = moment.pitches.map((pitch) => pitch + semitones);
        // `least` holds these already.
        const counted = pitches.length === CHORD_SIZE ? 0 : pitches.reduce(addAlone, 0);
        cost += times * (costOf(place(pitches, moment.freeTicks)) - counted);
        if (cost > best.cost) break;
      }
      if ((cost - best.cost || order - best.order) < 0) best = { semitones, order, cost };
    }
    const { semitones, cost } = best;
    const exact = tallies.map(({ moment, times }) => {
      const pitches = moment.pitches.map((pitch) => pitch + semitones);
      const placings = place(pitches, moment.freeTicks);
      return times * placings.filter(({ fate }) => fate === "exact").length;
    });
    return { scale, semitones, cost, share: sum(exact) / total };
  }

  return SCALES.map(bestIn).sort(
    (one, other) =>
      one.cost - other.cost ||
      Number(other.scale === preferred) - Number(one.scale === preferred) ||
      remoteness(one.semitones) - remoteness(other.semitones),
  );
}

export function withoutOpeningSilence(tones: readonly Tone[]): Tone[] {
  const start = tones.reduce((first, { tick }) => Math.min(first, tick), Number.POSITIVE_INFINITY);
  return tones.map(({ tick, pitch }) => ({ tick: tick - start, pitch }));
}
