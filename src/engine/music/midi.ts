import { Midi } from "@tonejs/midi";
import { utob } from "js-base64";
import { clamp, round } from "../numbers.ts";
import { failed, ok, type Result } from "../result.ts";
import { ticksPerBeat } from "./beats.ts";
import { standardChunks } from "./midi-chunks.ts";
import { SCALES, type Scale } from "./shawzin.ts";
import {
  byTick,
  type Song,
  TEMPO_RANGE,
  TICKS_PER_SECOND,
  type Tone,
  tonesOf,
  USUAL_TEMPO,
} from "./song.ts";

type MidiProblem = "not-midi" | "cut-short" | "damaged" | "no-notes";

interface MidiTrack {
  /** One character for each byte: MIDI does not say how its texts are encoded. */
  name: string;
  isDrums: boolean;
  tones: Tone[];
}

export interface MidiFile {
  tempo: number;
  /** Only a file that we wrote names its scale. */
  scale?: Scale;
  tracks: MidiTrack[];
}

/** General MIDI's shamisen, counted from 0. */
const SHAMISEN = 106;
const scaleMark = (scale: Scale) => `Shawzin scale ${SCALES.indexOf(scale) + 1}`;

/** The parser knows only files that count time in beats. Others count it in frames of film. */
function clockOf({ header }: Midi, bytes: Uint8Array): (ticks: number) => number {
  const [negativeFrames, ticksPerFrame] = bytes.subarray(12, 14);
  if (negativeFrames >= 0x80) return (ticks) => ticks / ((256 - negativeFrames) * ticksPerFrame);
  if (header.tempos[0]?.ticks > 0) {
    header.tempos.unshift({ ticks: 0, bpm: USUAL_TEMPO });
    header.update();
  }
  return (ticks) => header.ticksToSeconds(ticks);
}

function parse(bytes: Uint8Array): MidiFile {
  const midi = new Midi(bytes);
  const secondsAt = clockOf(midi, bytes);
  const { tempos, meta } = midi.header;
  const tempo = tempos.findLast(({ ticks }) => ticks === 0)?.bpm ?? USUAL_TEMPO;
  return {
    tempo: clamp(round(tempo), TEMPO_RANGE.min, TEMPO_RANGE.max),
    scale: SCALES.find((scale) => meta.some(({ text }) => text === scaleMark(scale))),
    tracks: midi.tracks
      .filter(({ notes }) => notes.length > 0)
      .map(({ name, instrument, notes }) => ({
        name,
        isDrums: instrument.percussion,
        tones: notes.map(({ ticks, midi: pitch }) => ({
          tick: round(secondsAt(ticks) * TICKS_PER_SECOND),
          pitch,
        })),
      })),
  };
}

const isSound = ({ tick, pitch }: Tone) => Number.isFinite(tick) && tick >= 0 && pitch < 128;

export function readMidi(bytes: Uint8Array): Result<MidiFile, MidiProblem> {
  const chunks = standardChunks(bytes);
  if (!chunks.ok) return chunks;
  try {
    const file = parse(chunks.value);
    if (file.tracks.length === 0) return failed("no-notes");
    return file.tracks.every(({ tones }) => tones.every(isSound)) ? ok(file) : failed("damaged");
  } catch {
    return failed("damaged");
  }
}

/** A code has no lengths, so each note lasts until the next, and two beats at most. */
export function writeMidi(song: Song): Uint8Array {
  const midi = new Midi();
  const { header } = midi;
  header.name = utob(song.name);
  header.setTempo(song.tempo);
  header.meta.push({ type: "text", text: scaleMark(song.scale), ticks: 0 });
  const track = midi.addTrack();
  track.name = "Shawzin";
  track.instrument.number = SHAMISEN;

  const midiTicks = (tick: number) => round((tick / ticksPerBeat(song.tempo)) * header.ppq);
  const moments = byTick(tonesOf(song));
  for (const [index, tones] of moments.entries()) {
    const ticks = midiTicks(tones[0].tick);
    const next = midiTicks(moments[index + 1]?.[0].tick ?? Number.POSITIVE_INFINITY);
    const durationTicks = Math.min(next - ticks, 2 * header.ppq);
    for (const pitch of new Set(tones.map((tone) => tone.pitch)))
      track.addNote({ midi: pitch, ticks, durationTicks, velocity: 0.8 });
  }
  return midi.toArray();
}
