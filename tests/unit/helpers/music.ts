import fc from "fast-check";
import { decodeSong } from "#engine/tools/music/code.ts";
import { CHORD_FRETS, SCALES } from "#engine/tools/music/shawzin.ts";
import { tonesOf } from "#engine/tools/music/song.ts";

export const songOf = (code) => decodeSong(code).value.song;
export const pitchesIn = (song) => tonesOf(song).map(({ pitch }) => pitch);

const anyStrum = fc
  .record({
    tick: fc.oneof(fc.nat(40), fc.nat(1500)),
    frets: fc.nat(7),
    strings: fc.integer({ min: 1, max: 7 }),
  })
  .map(({ tick, frets, strings }) => ({
    tick,
    frets,
    strings: CHORD_FRETS.includes(frets) ? 1 << (strings % 3) : strings,
  }));

/** Any song that the game can play, chords included. */
export const anySong = fc.record({
  name: fc.string({ unit: "grapheme" }),
  scale: fc.constantFrom(...SCALES),
  tempo: fc.integer({ min: 30, max: 300 }),
  strums: fc
    .uniqueArray(anyStrum, { selector: ({ tick }) => tick, minLength: 1, maxLength: 30 })
    .map((strums) => strums.toSorted((one, other) => one.tick - other.tick)),
});
