/** How the pitches of one moment are played in a scale, and what that costs the music. */
import { canShareTick } from "./playable.ts";
import { DEGREE_COUNT, DEGREES, pitchClass, pitchesOf, type Scale } from "./shawzin.ts";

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

export type Placing =
  { fate: Exclude<Fate, "dropped">; fingering: number; delay: number } | { fate: "dropped" };

const DROPPED: Placing = { fate: "dropped" };

export const CHORD_SIZE = 3;

const chordKey = (pitches: readonly number[]) =>
  pitches.reduce((key, pitch) => key * 1000 + pitch, 0);

function chordsOf(scale: Scale) {
  const chords = Array.from({ length: DEGREE_COUNT }, (_, index) => DEGREE_COUNT + index);
  return new Map(chords.map((chord) => [chordKey(pitchesOf(scale, chord).toReversed()), chord]));
}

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

/** Finds the fingerings for pitches in one scale. */
export function createFingerer(scale: Scale, rules: FitRules) {
  const chords = chordsOf(scale);
  const known = new Map<number, Placing>();

  function placeAlone(pitch: number): Placing {
    let placing = known.get(pitch);
    if (!placing) {
      const { fingering, fate } = nearestDegree(scale, pitch);
      placing = fate === "nearest" && !rules.useNearest ? DROPPED : { fate, fingering, delay: 0 };
      known.set(pitch, placing);
    }
    return placing;
  }

  return {
    /** A lower bound: other pitches can only add to it, unless they form one of the scale's chords. */
    costAlone: (pitch: number) => COSTS[placeAlone(pitch).fate],
    /** Takes a moment's pitches from high to low, and how many ticks after it are free. */
    place(pitches: readonly number[], freeTicks: number): Placing[] {
      const chord = pitches.length === CHORD_SIZE && chords.get(chordKey(pitches));
      if (chord) return pitches.map(() => ({ fate: "exact", fingering: chord, delay: 0 }));

      /** The first fingering on each tick from this one on. */
      const holders: number[] = [];
      return pitches.map((pitch) => {
        const alone = placeAlone(pitch);
        if (alone.fate === "dropped") return alone;
        const { fate, fingering } = alone;
        let delay = 0;
        while (delay < holders.length && !canShareTick(holders[delay], fingering)) delay++;
        if (delay > (rules.spread ? freeTicks : 0)) return DROPPED;
        holders[delay] ??= fingering;
        return delay ? { fate: fate === "exact" ? "delayed" : fate, fingering, delay } : alone;
      });
    },
  };
}

export const weightOf = (index: number) => (index ? 1 : MELODY_WEIGHT);

export const costOf = (placings: readonly Placing[]) =>
  placings.reduce((cost, { fate }, index) => cost + COSTS[fate] * weightOf(index), 0);
