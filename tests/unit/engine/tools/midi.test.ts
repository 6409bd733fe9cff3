import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeSong } from "#engine/tools/music/code.ts";
import { USUAL_RULES } from "#engine/tools/music/fingering.ts";
import { fitTones, rankScales } from "#engine/tools/music/fit.ts";
import { readMidi, writeMidi } from "#engine/tools/music/midi.ts";
import { clashingNotes } from "#engine/tools/music/playable.ts";
import { SCALES } from "#engine/tools/music/shawzin.ts";
import { LAST_TICK, notesOf, tonesOf } from "#engine/tools/music/song.ts";
import { anySong, songOf } from "../../helpers/music.ts";

function bestFit(tones, rules, preferred) {
  const [{ scale, semitones, cost, share }] = rankScales(tones, rules, preferred);
  const fit = fitTones(tones, scale, semitones, rules);
  const { exact } = fit.counts;
  expect([cost, share]).toEqual([fit.cost, exact / (exact + fit.changes.length)]);
  return fit;
}

const bytes = (hex) => Uint8Array.from(Buffer.from(hex.replace(/\s/g, ""), "hex"));
const chunk = (id, hex) =>
  Buffer.from(id).toString("hex") + bytes(hex).length.toString(16).padStart(8, "0") + hex;
const file = (division, ...chunks) =>
  bytes(chunk("MThd", `0000 0001 ${division}`) + chunks.join(""));

/** Middle C, then E a beat later in running status; the tempo then halves, and a drum follows a beat on. */
const TRACK = chunk(
  "MTrk",
  "00 903c40 60 3c00 00 4040 00 ff5103 0f4240 60 4000 00 992440 10 892400 00 ff2f00",
);

describe("MIDI files", () => {
  test("follows tempo changes and tells drums apart", () =>
    expect(readMidi(file("0060", TRACK)).value.tracks).toMatchObject([
      {
        isDrums: false,
        tones: [
          { tick: 0, pitch: 60 },
          { tick: 8, pitch: 64 },
        ],
      },
      { isDrums: true, tones: [{ tick: 24, pitch: 36 }] },
    ]));

  test("skips wrappers and unknown chunks", () => {
    const wrapped = Uint8Array.from([
      ...Buffer.from("RIFF....RMIDdata...."),
      ...file("0060", chunk("XFIH", "0102"), TRACK),
    ]);
    expect(readMidi(wrapped)).toEqual(readMidi(file("0060", TRACK)));
  });

  test("reads time in frames", () =>
    expect(readMidi(file("e804", TRACK)).value.tracks[0].tones[1].tick).toBe(16));

  test("keeps a note that is never ended", () =>
    expect(readMidi(file("0060", chunk("MTrk", "00 903c40"))).value.tracks[0].tones).toHaveLength(
      1,
    ));

  test("reads 100,000 notes, and refuses more without reading a long file to its end", () => {
    const notes = (count, end = "") =>
      readMidi(file("0060", chunk("MTrk", `00903c40${"013c40".repeat(count - 1)}${end}`)));
    expect(notes(100_000).value.tracks[0].tones).toHaveLength(100_000);
    expect(notes(100_001).problem).toBe("too-many-notes");
    expect(notes(400_000, "00f4").problem).toBe("too-many-notes");
  });

  test.each([
    ["not-midi", new Uint8Array()],
    ["not-midi", Buffer.from("5BAACAI")],
    ["cut-short", file("0060", TRACK).slice(0, -6)],
    ["cut-short", file("0060")],
    ["damaged", file("0060", chunk("MTrk", "00 3c40"))],
    ["damaged", file("0000", TRACK)],
    ["no-notes", file("0060", chunk("MTrk", "00 ff2f00"))],
  ])("refuses as %s", (problem, input) => expect(readMidi(input).problem).toBe(problem));

  test("a changed byte gives a song or a problem, and never an error", () => {
    const good = writeMidi(songOf("5BAACAIZAQ"));
    fc.assert(
      fc.property(fc.nat(good.length - 1), fc.nat(255), (at, value) => {
        const read = readMidi(good.with(at, value));
        expect(read.ok ? read.value.tracks[0].tones.length : read.problem).toBeTruthy();
      }),
    );
  });

  test("any song comes back from its file with its scale, tempo and sound", () =>
    fc.assert(
      fc.property(anySong, (song) => {
        const { tracks, scale, tempo } = readMidi(writeMidi(song)).value;
        const fit = bestFit(tracks[0].tones, USUAL_RULES, scale);
        expect(fit).toMatchObject({ scale: song.scale, semitones: 0, changes: [] });
        expect([tonesOf(fit), tempo]).toEqual([tonesOf(song), song.tempo]);
      }),
    ));
});

describe("the best fit", () => {
  const melody = (...pitches) => pitches.map((pitch, index) => ({ tick: index * 8, pitch }));
  const together = (...pitches) => pitches.map((pitch) => ({ tick: 0, pitch }));
  const inMajor = (tones, rules = USUAL_RULES) => fitTones(tones, "major", 0, rules);

  test("finds Major for an E major scale two octaves up", () => {
    const fit = bestFit(melody(76, 78, 80, 81, 83, 85, 87, 88, 90, 92, 93, 95), USUAL_RULES);
    expect(fit).toMatchObject({ scale: "major", semitones: -28, changes: [] });
  });

  test("says what it moved and dropped", () => {
    expect(inMajor(melody(60, 72, 61)).changes).toEqual([
      { tick: 8, pitch: 72, fate: "octave", playedPitch: 60 },
      { tick: 16, pitch: 61, fate: "nearest", playedPitch: 60 },
    ]);
    const strict = inMajor([...together(48, 67), { tick: 8, pitch: 61 }], {});
    expect([encodeSong(strict), strict.counts.dropped]).toEqual(["5kAA", 2]);
    expect(inMajor([{ tick: LAST_TICK + 1, pitch: 60 }]).counts.dropped).toBe(1);
  });

  test("counts a note that lands on another as dropped", () =>
    expect(inMajor(together(60, 72)).changes).toEqual([{ tick: 0, pitch: 72, fate: "dropped" }]));

  test("uses a chord where there is one, and else spreads from the top", () => {
    expect(encodeSong(inMajor(together(48, 52, 55)))).toBe("5ZAA");
    expect(encodeSong(inMajor(together(48, 50, 67)))).toBe("5kAADAB");
  });

  test("matches brute force, and is always playable", () => {
    const tone = fc.record({ tick: fc.nat(12), pitch: fc.integer({ min: 40, max: 90 }) });
    const rules = fc.record({ useNearest: fc.boolean(), spread: fc.boolean() });
    fc.assert(
      fc.property(fc.array(tone, { minLength: 1 }), rules, (tones, chosen) => {
        const fit = bestFit(tones, chosen);
        const costs = SCALES.flatMap((scale) =>
          Array.from({ length: 101 }, (_, n) => fitTones(tones, scale, n - 50, chosen).cost),
        );
        expect(fit.cost).toBe(Math.min(...costs));
        expect(clashingNotes(notesOf(fit.strums))).toEqual([]);
      }),
      { numRuns: 12 },
    );
  });
});
