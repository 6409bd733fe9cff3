/** The instrument: three strings, three frets, and what each fingering sounds in each scale. */

export const FRETS = { sky: 1, earth: 2, water: 4 } as const;
export const STRINGS = [0, 1, 2] as const;

/** Masks of `FRETS` in the order of their pitches. Two or three frets give a chord. */
export const NOTE_FRETS = [0, 1, 2, 4];
export const CHORD_FRETS = [3, 6, 5, 7];
const ALL_FRETS = [...NOTE_FRETS, ...CHORD_FRETS];

/** A fingering is a number: 0 to 11 are the scale's degrees, 12 to 23 its chords. */
export const DEGREE_COUNT = 12;
export const FINGERING_COUNT = 24;

export const fingeringOf = (frets: number, string: number) => ALL_FRETS.indexOf(frets) * 3 + string;
export const fretsOf = (fingering: number) => ALL_FRETS[Math.floor(fingering / 3)];
export const stringOf = (fingering: number) => fingering % 3;
export const isChord = (fingering: number) => fingering >= DEGREE_COUNT;

/** In the order of their digits in a code, from 1. */
export const SCALES = [
  "pentatonicMinor",
  "pentatonicMajor",
  "chromatic",
  "hexatonic",
  "major",
  "minor",
  "hirajoshi",
  "phrygian",
  "yo",
] as const;

export type Scale = (typeof SCALES)[number];

/** MIDI numbers on the default Shawzin. Sources: docs/tools.md. */
export const DEGREES: Record<Scale, readonly number[]> = {
  pentatonicMinor: [48, 51, 53, 55, 58, 60, 63, 65, 67, 70, 72, 75],
  pentatonicMajor: [48, 50, 52, 55, 57, 60, 62, 64, 67, 69, 72, 74],
  chromatic: [48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59],
  hexatonic: [48, 51, 53, 54, 55, 58, 60, 63, 65, 66, 67, 70],
  major: [48, 50, 52, 53, 55, 57, 59, 60, 62, 64, 65, 67],
  minor: [48, 50, 51, 53, 55, 56, 58, 60, 62, 63, 65, 67],
  hirajoshi: [48, 49, 53, 54, 58, 60, 61, 65, 66, 69, 72, 73],
  phrygian: [48, 49, 52, 53, 55, 56, 58, 60, 61, 64, 65, 67],
  yo: [49, 51, 54, 56, 58, 61, 63, 66, 68, 70, 73, 75],
};

/** For each of `CHORD_FRETS`, the degrees of the first string's chord. Each next string is a degree higher. */
const CHORD_SHAPES = [
  [0, 2, 4],
  [3, 5, 7],
  [0, 1, 3],
  [3, 4, 6],
];

/** The chords that do not follow those shapes, by fingering. */
const IRREGULAR_CHORDS: Partial<Record<Scale, Record<number, number[]>>> = {
  chromatic: {
    12: [48, 55, 60],
    13: [49, 56, 61],
    14: [50, 57, 62],
    15: [51, 58, 63],
    16: [52, 59, 64],
    17: [53, 60, 65],
    18: [49, 54, 61],
    19: [55, 62, 67],
    20: [56, 63, 68],
    21: [57, 64, 69],
    22: [58, 65, 70],
    23: [59, 66, 71],
  },
  hexatonic: {
    12: [48, 51, 55],
    13: [51, 55, 58],
    16: [55, 58, 63],
    17: [58, 65, 67],
    18: [48, 51, 56],
    19: [51, 53, 58],
    20: [53, 55, 58],
    21: [54, 58, 60],
    22: [55, 58, 60],
    23: [55, 60, 70],
  },
  minor: { 15: [53, 58, 62] },
  hirajoshi: { 13: [48, 54, 60], 17: [60, 65, 70] },
  phrygian: { 20: [49, 53, 56] },
  yo: {
    18: [49, 51, 54],
    19: [51, 54, 56],
    20: [49, 54, 58],
    21: [49, 56, 58],
    22: [58, 61, 63],
    23: [61, 63, 66],
  },
};

/** Low to high. */
export function pitchesOf(scale: Scale, fingering: number): number[] {
  if (!isChord(fingering)) return [DEGREES[scale][fingering]];
  const shape = CHORD_SHAPES[CHORD_FRETS.indexOf(fretsOf(fingering))];
  return (
    IRREGULAR_CHORDS[scale]?.[fingering] ??
    shape.map((degree) => DEGREES[scale][degree + stringOf(fingering)])
  );
}

export const PITCH_NAMES = ["C", "D♭", "D", "E♭", "E", "F", "G♭", "G", "A♭", "A", "B♭", "B"];

/** 0 for any C, up to 11 for any B. */
export const pitchClass = (pitch: number) => ((pitch % 12) + 12) % 12;

/** 48 is C3. */
export const pitchName = (pitch: number) =>
  PITCH_NAMES[pitchClass(pitch)] + (Math.floor(pitch / 12) - 1);
