/** Converts between beats and the game's ticks. A beat is seldom a whole number of ticks, so each is rounded. */
import { ceil, round, sum } from "#engine/shared/numbers.ts";
import { TICKS_PER_SECOND, USUAL_TEMPO } from "./song.ts";

export const BEATS_PER_BAR = 4;

export const ticksPerBeat = (tempo: number) => (60 * TICKS_PER_SECOND) / tempo;

export const ticksPerBar = (tempo: number) => BEATS_PER_BAR * ticksPerBeat(tempo);

export const tickAtBeat = (beat: number, tempo: number) => round(beat * ticksPerBeat(tempo));

/** The simplest beat that falls on this tick: whole, else in the first of `divisions` that fits. */
export function beatAtTick(tick: number, tempo: number, divisions: readonly number[]): number {
  const exact = tick / ticksPerBeat(tempo);
  const candidates = [1, ...divisions].map((division) => round(exact * division) / division);
  return candidates.find((beat) => tickAtBeat(beat, tempo) === tick) ?? exact;
}

/** The ticks between the lines of a grid. With no division, every tick is a line. */
export const gridStep = (tempo: number, division: number | undefined) =>
  division ? Math.max(1, ticksPerBeat(tempo) / division) : 1;

/** The nearest line of a grid, or the one that is `lines` further on. */
export const snap = (tick: number, step: number, lines = 0) =>
  Math.max(0, round((round(tick / step) + lines) * step));

/** The beats from one tick up to, but not including, another. A count-in has beats before 0. */
export function beatsBetween(from: number, to: number, tempo: number) {
  const [first, end] = [from, to].map((tick) => ceil(tick / ticksPerBeat(tempo)));
  return Array.from({ length: end - first }, (_, index) => ({
    tick: (first + index) * ticksPerBeat(tempo),
    startsBar: (first + index) % BEATS_PER_BAR === 0,
  }));
}

/** One octave of tempos, since half or twice a tempo fits the same notes. The usual one wins a tie. */
const LIKELY_TEMPOS = [USUAL_TEMPO, ...Array.from({ length: 80 }, (_, index) => 80 + index)];

/** The tempo whose beats, halves and quarters the notes lie closest to. */
export function guessTempo(events: readonly { tick: number }[]): number {
  const closeness = (step: number) =>
    sum(events.map(({ tick }) => Math.cos((2 * Math.PI * tick) / step)));
  const scores = LIKELY_TEMPOS.map((tempo) =>
    sum([1, 2, 4].map((division) => closeness(ticksPerBeat(tempo) / division))),
  );
  return LIKELY_TEMPOS[scores.indexOf(Math.max(...scores))];
}
