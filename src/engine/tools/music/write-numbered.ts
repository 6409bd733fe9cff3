/** Writes what `readNumbered` reads, exact to the tick. */
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import { BEATS_PER_BAR, beatAtTick } from "./beats.ts";
import { fromZero } from "./playable.ts";
import { keyNote, MAJOR_STEPS } from "./read-numbered.ts";
import { PITCH_NAMES, pitchClass } from "./shawzin.ts";
import { byTick, type Song, type Tone, tonesOf } from "./song.ts";

const NUMBERS = ["1", "b2", "2", "b3", "3", "4", "#4", "5", "b6", "6", "b7", "7"];

/** The key that needs the fewest sharps and flats. */
function plainestKey(tones: readonly Tone[]): number {
  const plainCounts = PITCH_NAMES.map(
    (_, key) => tones.filter(({ pitch }) => MAJOR_STEPS.includes(pitchClass(pitch - key))).length,
  );
  return plainCounts.indexOf(Math.max(...plainCounts));
}

function writePitch(aboveKeyNote: number): string {
  const octave = Math.floor(aboveKeyNote / 12);
  const [open, close] = octave < 0 ? "()" : "[]";
  const depth = Math.abs(octave);
  return open.repeat(depth) + NUMBERS[pitchClass(aboveKeyNote)] + close.repeat(depth);
}

/** Fine enough to reach every tick at the slowest tempo. */
const HALVINGS = [2, 4, 8, 16, 32, 64];

/** A sound and what follows it, as signs of a beat or less that never cross a bar line. */
function* writeSpan(sound: string, from: number, to: number): Generator<string> {
  for (let beat = from; beat < to; ) {
    const room = Math.min(1, to - beat, BEATS_PER_BAR - (beat % BEATS_PER_BAR));
    const halvings = Math.ceil(-Math.log2(room));
    const isDotted = halvings > 0 && room === 1.5 / 2 ** halvings;
    const isHeld = sound !== "0" && halvings === 0 && Number.isInteger(beat - from);
    const sign = beat === from ? sound : isHeld ? "-" : "0";
    yield sign + "_".repeat(halvings) + (isDotted ? "." : "");
    beat += isDotted ? room : 2 ** -halvings;
    if (beat % BEATS_PER_BAR === 0) yield beat % (4 * BEATS_PER_BAR) === 0 ? "|\n" : "|";
  }
}

export function writeNumbered(song: Song): string {
  const tones = tonesOf(song);
  const key = plainestKey(tones);
  const moments = byTick(tones);
  const beats = moments.map(([{ tick }]) => beatAtTick(tick, song.tempo, HALVINGS));
  const signs = moments.flatMap((together, index) => {
    const sound = together.map(({ pitch }) => writePitch(pitch - keyNote(key))).join("+");
    return [...writeSpan(sound, beats[index], beats[index + 1] ?? Math.floor(beats[index]) + 1)];
  });
  const body = [...writeSpan("0", 0, beats[0] ?? 0), ...signs].join(" ").replaceAll("\n ", "\n");
  return `1=${PITCH_NAMES[key]} ♩=${song.tempo}\n${body.trim()}`;
}

/** In as many texts as it takes for each to be short enough to paste back. */
export function writeNumberedParts(song: Song): string[] {
  const text = writeNumbered(song);
  const { strums } = song;
  if (text.length <= TEXT_LIMIT) return [text];
  const half = Math.floor(strums.length / 2);
  return [strums.slice(0, half), fromZero(strums.slice(half))]
    .filter((part) => part.length > 0)
    .flatMap((part) => writeNumberedParts({ ...song, strums: part }));
}
