import { utob } from "js-base64";
import { type MidiData, type MidiEvent, parseMidi, writeMidi as writeEvents } from "midi-file";
import { clamp, round } from "#engine/shared/numbers.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { ticksPerBeat } from "./beats.ts";
import { MIDI_LIMITS, standardChunks } from "./midi-chunks.ts";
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

type MidiProblem = "not-midi" | "cut-short" | "damaged" | "no-notes" | "too-many-notes";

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

/** General MIDI's, counted from 0. */
const [SHAMISEN, DRUM_CHANNEL] = [106, 9];
/** A file counts time in pulses. This many to a beat reach every tick at the slowest tempo. */
const PULSES = 96;
const MINUTE_MICROSECONDS = 60e6;
/** A note takes six to nine bytes, so most files with too many show it within this length. */
const OPENING_BYTES = 10 * MIDI_LIMITS.notes;

const scaleMark = (scale: Scale) => `Shawzin scale ${SCALES.indexOf(scale) + 1}`;

interface Tempo {
  pulse: number;
  beatsPerMinute: number;
}

/** The tempo changes in time order, after MIDI's default tempo. */
function temposOf({ tracks }: MidiData): Tempo[] {
  const tempos = [{ pulse: 0, beatsPerMinute: USUAL_TEMPO }];
  for (const events of tracks) {
    let pulse = 0;
    for (const event of events) {
      pulse += event.deltaTime;
      if (event.type === "setTempo")
        tempos.push({ pulse, beatsPerMinute: MINUTE_MICROSECONDS / event.microsecondsPerBeat });
    }
  }
  return tempos.sort((one, other) => one.pulse - other.pulse);
}

/** The seconds at a pulse. A file counts its pulses to the beat, or to the frame of film. */
function clockOf({ header }: MidiData, tempos: Tempo[]): (pulse: number) => number {
  const { framesPerSecond, ticksPerFrame = 0, ticksPerBeat: pulses = 0 } = header;
  if (framesPerSecond) return (pulse) => pulse / (framesPerSecond * ticksPerFrame);
  const starts = [0];
  const secondsAt = (pulse: number, index: number) =>
    starts[index] + (60 * (pulse - tempos[index].pulse)) / (pulses * tempos[index].beatsPerMinute);
  for (const [index, { pulse }] of tempos.slice(1).entries()) starts.push(secondsAt(pulse, index));
  // Binary search, since a recorded performance may change its tempo with every note.
  return (pulse) => {
    let [low, high] = [0, tempos.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (tempos[middle].pulse <= pulse) low = middle;
      else high = middle;
    }
    return secondsAt(pulse, low);
  };
}

/** One part for each channel and instrument, since many files put the whole band in one track. */
function partsOf(events: MidiEvent[], secondsAt: (pulse: number) => number): MidiTrack[] {
  const name = events.find((event) => event.type === "trackName")?.text ?? "";
  const parts = new Map<number, MidiTrack>();
  const programs = new Uint8Array(16);
  let pulse = 0;
  for (const event of events) {
    pulse += event.deltaTime;
    if (event.type === "programChange") programs[event.channel] = event.programNumber;
    if (event.type !== "noteOn") continue;
    const key = programs[event.channel] * 16 + event.channel;
    const isDrums = event.channel === DRUM_CHANNEL;
    const part = parts.get(key) ?? { name: parts.size > 0 ? "" : name, isDrums, tones: [] };
    part.tones.push({ tick: round(secondsAt(pulse) * TICKS_PER_SECOND), pitch: event.noteNumber });
    parts.set(key, part);
  }
  return [...parts.values()];
}

/** A Shawzin's notes have no length, so only their starts are read. */
function fileOf(midi: MidiData): MidiFile {
  const tempos = temposOf(midi);
  const secondsAt = clockOf(midi, tempos);
  const tempo = tempos.findLast(({ pulse }) => pulse === 0)?.beatsPerMinute ?? USUAL_TEMPO;
  const texts = midi.tracks[0]?.filter((event) => event.type === "text") ?? [];
  return {
    tempo: clamp(round(tempo), TEMPO_RANGE.min, TEMPO_RANGE.max),
    scale: SCALES.find((scale) => texts.some(({ text }) => text === scaleMark(scale))),
    tracks: midi.tracks.flatMap((events) => partsOf(events, secondsAt)),
  };
}

function hasTooManyNotes({ tracks }: MidiData): boolean {
  let notes = 0;
  return tracks.some((events) =>
    events.some(({ type }) => type === "noteOn" && ++notes > MIDI_LIMITS.notes),
  );
}

function opensWithTooManyNotes(bytes: Uint8Array): boolean {
  try {
    return hasTooManyNotes(parseMidi(bytes.subarray(0, OPENING_BYTES)));
  } catch {
    // The cut may fall inside an event.
    return false;
  }
}

const isSound = ({ tick, pitch }: Tone) => Number.isFinite(tick) && tick >= 0 && pitch < 128;

export function readMidi(bytes: Uint8Array): Result<MidiFile, MidiProblem> {
  const chunks = standardChunks(bytes);
  if (!chunks.ok) return chunks;
  if (chunks.value.length > OPENING_BYTES && opensWithTooManyNotes(chunks.value))
    return failed("too-many-notes");
  try {
    const midi = parseMidi(chunks.value);
    if (hasTooManyNotes(midi)) return failed("too-many-notes");
    const file = fileOf(midi);
    if (file.tracks.length === 0) return failed("no-notes");
    return file.tracks.every(({ tones }) => tones.every(isSound)) ? ok(file) : failed("damaged");
  } catch {
    return failed("damaged");
  }
}

/** A code has no lengths, so each note lasts until the next, and two beats at most. */
function noteEvents(song: Song): MidiEvent[] {
  const pulseAt = (tick: number) => round((tick / ticksPerBeat(song.tempo)) * PULSES);
  let end = 0;
  return byTick(tonesOf(song)).flatMap((tones, index, moments) => {
    const start = pulseAt(tones[0].tick);
    const rest = start - end;
    end = Math.min(pulseAt(moments[index + 1]?.[0].tick ?? Infinity), start + 2 * PULSES);
    const events = (type: "noteOn" | "noteOff", wait: number) =>
      [...new Set(tones.map(({ pitch }) => pitch))].map((noteNumber, order) => ({
        type,
        deltaTime: order === 0 ? wait : 0,
        channel: 0,
        noteNumber,
        velocity: 100,
      }));
    return [...events("noteOn", rest), ...events("noteOff", end - start)];
  });
}

export function writeMidi(song: Song): Uint8Array {
  const deltaTime = 0;
  const tracks: MidiEvent[][] = [
    [
      { deltaTime, type: "trackName", text: utob(song.name) },
      { deltaTime, type: "text", text: scaleMark(song.scale) },
      { deltaTime, type: "setTempo", microsecondsPerBeat: round(MINUTE_MICROSECONDS / song.tempo) },
      { deltaTime, type: "endOfTrack" },
    ],
    [
      { deltaTime, type: "trackName", text: "Shawzin" },
      { deltaTime, type: "programChange", channel: 0, programNumber: SHAMISEN },
      ...noteEvents(song),
      { deltaTime, type: "endOfTrack" },
    ],
  ];
  const header = { format: 1, numTracks: tracks.length, ticksPerBeat: PULSES } as const;
  return Uint8Array.from(writeEvents({ header, tracks }));
}
