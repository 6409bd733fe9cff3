import { join } from "node:path";
import { decodeSong, encodeSong } from "#engine/tools/music/code.ts";
import { SCALES } from "#engine/tools/music/shawzin.ts";
import { soundOf } from "#engine/tools/music/song.ts";
import { type Case, differences, readSample } from "./cases.ts";

interface SampleSong {
  title: string;
  code: string;
  scale: number;
  /** Pitches are null where the game's sound is uncertain. */
  events: [tick: number, frets: number, strings: number, pitches: number[] | null][];
}

function checkSong({ code, scale, events }: SampleSong): string[] {
  const decoded = decodeSong(code);
  if (!decoded.ok) return [`refused: ${JSON.stringify(decoded.problem)}`];
  const { song } = decoded.value;
  return [
    ...differences("scale", SCALES.indexOf(song.scale) + 1, scale),
    ...differences("number of events", song.strums.length, events.length),
    ...song.strums.slice(0, events.length).flatMap((strum, index) => {
      const pitches = events[index][3] && soundOf(song.scale, strum);
      const event = [strum.tick, strum.frets, strum.strings, pitches];
      return differences(`event ${index + 1}`, event, events[index]);
    }),
    ...differences("exported code", encodeSong(song), code),
  ];
}

export const songCases = (folder: string): Case[] =>
  readSample<{ songs: SampleSong[] }>(join(folder, "shawzin-songs.json")).songs.map((sample) => ({
    id: sample.title,
    subject: "song",
    run: () => checkSong(sample),
  }));
