/** How the pitches of one moment are played in a scale, and what that costs the music. */
import { canShareTick } from "./playable.ts";
import { DEGREE_COUNT, DEGREES, pitchClass, pitchesOf, SCALES, type Scale } from "./shawzin.ts";

/** `octave` and `nearest` change the pitch; `delayed` keeps it and plays it a tick or more late. */
export const FATES = ["exact", "delayed", "octave", "nearest", "dropped"] as const;
export type Fate = (typeof FATES)[number];

/** A judgement: a wrong note is nearly as bad as none, and a spread chord is only a strum. */
const COSTS: Record<Fate, number> = { exact: 0, delayed: 1, octave: 3, nearest: 8, dropped: 10 };
/** The highest pitch of a moment is taken for the melody. */
const MELODY_WEIGHT = 3;

export interface FitRules {
  /** Otherwise a pitch that the scale lacks is dropped. */
  useNearest: boolean;
  /** Otherwise a note that clashes with a higher one is dropped. */
  spread: boolean;
}

export const USUAL_RULES: FitRules = { useNearest: true, spread: true };

type Placing =
  { fate: Exclude<Fate, "dropped">; fingering: number; delay: number } | { fate: "dropped" };

const DROPPED: Placing = { fate: "dropped" };

const CHORDS = new Map(
  SCALES.flatMap((scale) =>
    Array.from({ length: DEGREE_COUNT }, (_, index) => DEGREE_COUNT + index).map((chord) => [
      `${scale} ${pitchesOf(scale, chord).toReversed()}`,
      chord,
    ]),
  ),
);

/** The degree with the closest note name, and of those the one in the closest octave. */
function nearestDegree(scale: Scale, pitch: number) {
  const degrees = DEGREES[scale];
  const semitonesOff = (degree: number) =>
    Math.min(pitchClass(degree - pitch), pitchClass(pitch - degree));
  const distances = degrees.map((degree) => semitonesOff(degree) * 1000 + Math.abs(degree - pitch));
  const fingering = distances.indexOf(Math.min(...distances));
  const degree = degrees[fingering];
  if (degree === pitch) return { fingering, fate: "exact" } as const;
  return { fingering, fate: semitonesOff(degree) === 0 ? "octave" : "nearest" } as const;
}

/**
 * Returns the player of one scale. It takes a moment's pitches from high to low, and how many
 * ticks after it are free.
 */
export function createFingerer(scale: Scale, rules: FitRules) {
  const known = new Map<number, ReturnType<typeof nearestDegree>>();
  function degreeOf(pitch: number) {
    const degree = known.get(pitch) ?? nearestDegree(scale, pitch);
    known.set(pitch, degree);
    return degree;
  }

  return (pitches: readonly number[], freeTicks: number): Placing[] => {
    const chord = pitches.length === 3 ? CHORDS.get(`${scale} ${pitches}`) : undefined;
    if (chord) return pitches.map(() => ({ fate: "exact", fingering: chord, delay: 0 }));

    /** The first fingering on each tick from this one on. */
    const holders: number[] = [];
    return pitches.map(degreeOf).map(({ fingering, fate }) => {
      if (fate === "nearest" && !rules.useNearest) return DROPPED;
      const shared = holders.findIndex((holder) => canShareTick(holder, fingering));
      const delay = shared < 0 ? holders.length : shared;
      if (delay > (rules.spread ? freeTicks : 0)) return DROPPED;
      holders[delay] ??= fingering;
      return { fate: fate === "exact" && delay > 0 ? "delayed" : fate, fingering, delay };
    });
  };
}

export const costOf = (placings: readonly Placing[]) =>
  placings.reduce((cost, { fate }, index) => cost + COSTS[fate] * (index ? 1 : MELODY_WEIGHT), 0);
