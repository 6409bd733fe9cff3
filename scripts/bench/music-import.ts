/** What importing a MIDI file costs, against its size. */
import { type MidiEvent, writeMidi } from "midi-file";
import { Random } from "#engine/shared/random.ts";
import { USUAL_RULES } from "#engine/tools/music/fingering.ts";
import { fitTones, rankScales } from "#engine/tools/music/fit.ts";
import { readMidi } from "#engine/tools/music/midi.ts";
import { cpuMilliseconds } from "./measure.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";

const NOTES = { small: 6_500, large: 65_000, refused: 650_000 };
const RUNS = 5;
const MOST_RATIO = 12;

/** Random chords, so that the fitting gains nothing from repeats. The large file lasts 27 minutes. */
function midiFile(notes: number): Uint8Array {
  const random = new Random(1);
  const track: MidiEvent[] = [];
  for (let count = 0; count < notes; count += 5) {
    const chord = Array.from({ length: 5 }, () => random.between(36, 96));
    for (const type of ["noteOn", "noteOff"] as const)
      for (const [index, noteNumber] of chord.entries()) {
        const deltaTime = type === "noteOff" && index === 0 ? 24 : 0;
        track.push({ type, deltaTime, channel: 0, noteNumber, velocity: 64 });
      }
  }
  const header = { format: 0, numTracks: 1, ticksPerBeat: 96 } as const;
  return Uint8Array.from(writeMidi({ header, tracks: [track] }));
}

/** The median, after a run to warm up. A short run is repeated, so that it pays for its garbage too. */
function cpuTime(run: () => unknown, repeats: number): number {
  run();
  const times = Array.from({ length: RUNS }, () => {
    const before = cpuMilliseconds();
    for (let repeat = 0; repeat < repeats; repeat++) run();
    return (cpuMilliseconds() - before) / repeats;
  });
  return percentile(times, 0.5);
}

function measure(notes: number) {
  const bytes = midiFile(notes);
  const read = readMidi(bytes);
  const tones = read.ok ? read.value.tracks[0].tones : [];
  function fit(): void {
    const [{ scale, semitones }] = rankScales(tones, USUAL_RULES);
    fitTones(tones, scale, semitones, USUAL_RULES);
  }
  const repeats = Math.ceil(NOTES.large / notes);
  return {
    size: `${figure(bytes.length / 1000)} kB`,
    reading: cpuTime(() => readMidi(bytes), repeats),
    fitting: read.ok ? cpuTime(fit, repeats) : 0,
  };
}

export function benchMidiImport(): Target {
  const [small, large, refused] = Object.values(NOTES).map(measure);
  printTable([
    ["a MIDI file, CPU ms", small.size, large.size, `${refused.size}, refused`],
    ["reading", ...[small, large, refused].map(({ reading }) => figure(reading))],
    ["fitting", figure(small.fitting), figure(large.fitting), ""],
  ]);
  const [little, much] = [small, large].map(({ reading, fitting }) => reading + fitting);
  return {
    name: `reading and fitting a MIDI file of ${large.size}, against one of ${small.size}`,
    value: much / little,
    unit: "×",
    atMost: MOST_RATIO,
    baseline: `${figure(little)} ms`,
  };
}
