import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { beatsBetween, gridStep, guessTempo, snap, tickAtBeat } from "#engine/tools/music/beats.ts";
import { decodeSong, encodeSong } from "#engine/tools/music/code.ts";
import {
  dragOffset,
  moveNotes,
  nudgeNotes,
  pasteNotes,
  playAtTempo,
  quantise,
  repeatNotes,
  replaceNotes,
} from "#engine/tools/music/edit.ts";
import { changeBetween } from "#engine/tools/music/merge.ts";
import {
  clashingNotes,
  isPastLimits,
  splitSong,
  spreadClashes,
} from "#engine/tools/music/playable.ts";
import { pluck } from "#engine/tools/music/pluck.ts";
import { readNumbered } from "#engine/tools/music/read-numbered.ts";
import {
  EMPTY_SONG,
  notesOf,
  strumsOf,
  tonesOf,
  writtenTonesOf,
} from "#engine/tools/music/song.ts";
import { StoredSongSchema } from "#engine/tools/music/stored-song.ts";
import { tablatureLines } from "#engine/tools/music/tablature.ts";
import { writeNumbered, writeNumberedParts } from "#engine/tools/music/write-numbered.ts";
import { anySong, pitchesIn, songOf } from "../../helpers/music.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ticksIn = ({ strums }) => strums.map(({ tick }) => tick);

const all = (song) => ({ song, selection: notesOf(song.strums) });
const crowdedSong = fc
  .array(fc.record({ tick: fc.nat(12), fingering: fc.oneof(fc.nat(4), fc.nat(23)) }), {
    size: "+1",
  })
  .map((notes) => ({ ...EMPTY_SONG, strums: strumsOf(notes) }));

describe("song codes", () => {
  // The first is a recording from the game (reddit.com/r/Warframe/comments/cxbxoc); the chords are Shawzinscore's.
  test.each([
    ["7JAAKADMAI", [54, 58, 60]],
    ["7hAA", [69]],
    ["5FAAlAB", [48, 52, 64, 67]],
    ["5ZAAxABpAC5AD", [48, 52, 55, 53, 57, 60, 48, 50, 53, 53, 55, 59]],
    ["3pAA8AB", [49, 54, 61, 59, 66, 71]],
    ["4yAApAB", [55, 58, 63, 48, 51, 56]],
    ["6xAA", [53, 58, 62]],
    ["7aAA0AB", [48, 54, 60, 60, 65, 70]],
    ["8sAA", [49, 53, 56]],
    ["9sAA6AB", [49, 54, 58, 58, 61, 63]],
    ["5fAA", [52, 55, 59]],
    ["5AAAYAB", []],
  ])("%s sounds %j", (code, pitches) => expect(pitchesIn(songOf(code))).toEqual(pitches));

  test("any code in time order is written back exactly", () => {
    const events = fc.array(fc.tuple(fc.nat(63), fc.oneof(fc.nat(4095), fc.nat(5))));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9 }), events, (scale, list) => {
        const triples = list
          .toSorted((one, other) => one[1] - other[1])
          .map(([fingers, tick]) => ALPHABET[fingers] + ALPHABET[tick >> 6] + ALPHABET[tick % 64]);
        const code = scale + triples.join("");
        expect(encodeSong(songOf(code))).toBe(code);
      }),
    );
  });

  test("any song comes back from its code and from the roll's notes", () =>
    fc.assert(
      fc.property(anySong, (song) => {
        expect(songOf(encodeSong(song))).toMatchObject({ scale: song.scale, strums: song.strums });
        expect(strumsOf(notesOf(song.strums))).toEqual(song.strums);
      }),
    ));

  test.each([
    "\uFEFF 5BA+\r\nCA/ \n",
    "５ＢＡ＋ＣＡ／",
    "`5BA+CA/`",
    "“5BA+CA/”",
    "https://riven.im/music/5BA+CA/",
    "http://localhost:4173/app/music/5BA%2bCA%2F?lang=en#top",
    "/music/5BA+CA/",
  ])("reads %j as pasted", (text) => expect(encodeSong(songOf(text))).toBe("5BA+CA/"));

  test("a code that spells /music/ is no link", () =>
    expect(decodeSong("5BA/music/5BAABA").problem).toEqual({ kind: "out-of-order", position: 8 }));

  test.each([
    [" ", { kind: "empty" }],
    ["0BAA", { kind: "scale", position: 1, character: "0" }],
    ["BAA", { kind: "scale", position: 1, character: "B" }],
    ["5BAAC🎵I", { kind: "character", position: 6, character: "🎵" }],
    ["5BAACA", { kind: "cut-short", position: 5 }],
    ["5BAICAQEAA", { kind: "out-of-order", position: 8 }],
    [`5${"BAA".repeat(7000)}`, { kind: "too-long" }],
  ])("names fault %#", (code, problem) => expect(decodeSong(code).problem).toEqual(problem));

  test("leaves out the alternative fingerings of a Duviri code", () => {
    const { song, alternatives } = decodeSong("5BAAJ//CAIK//").value;
    expect([encodeSong(song), alternatives]).toEqual(["5BAACAI", 2]);
  });

  test.each([90, 100, 120, 137])("guesses a tempo of %i", (tempo) => {
    const beats = [0, 1, 1.5, 2, 3, 4, 4.5, 5, 6, 8, 9, 10, 10.5, 11, 12, 14, 16, 24, 25, 32, 40];
    expect(guessTempo(beats.map((beat) => ({ tick: tickAtBeat(beat, tempo) })))).toBe(tempo);
  });
});

describe("a song as it is pasted", () => {
  const CODE = "5BAAC+AE/Q";
  const { song } = decodeSong(CODE).value;
  const SITE = "https://buff0000n.github.io/shawzinscore/";

  test.each([
    `${SITE}?s=dax&c=${CODE}`,
    `${SITE}index.html?c=${encodeURIComponent(CODE)}&s=dax#top`,
    `<${SITE}?s=dax&amp;c=${CODE}>`,
    `buff0000n.github.io/Shawzinscore/?t=9000&c=${CODE}`,
    `\`\`\`text\r\n${CODE}\r\n\`\`\``,
  ])("%s has the code's song", (text) => {
    expect(decodeSong(text).value.song).toEqual(song);
  });

  test("a Shawzinscore link brings its name and tempo", () => {
    const name = encodeURIComponent("我们 Lift & Co");
    expect(decodeSong(`${SITE}?n=${name}&m=4%2F4&t=96&c=${CODE}`).value.song).toEqual({
      ...song,
      name: "我们 Lift & Co",
      tempo: 96,
    });
    expect(decodeSong(`${SITE}?n=100%&c=${CODE}`).value.song.name).toBe("100%");
    expect(decodeSong(`${SITE}?n=Empty`).problem).toEqual({ kind: "empty" });
  });

  const NOTES = "1=C ♩=90\n1 3 5 1'";
  test.each([
    ['"', '"'],
    ["'", "'"],
    ["“", "”"],
    ["「", "」"],
    ["`", "`"],
    ["```", "```"],
    ["Here you go:\n```jianpu\n", "\n```\nEnjoy!"],
    ["\uFEFF ```text\r\n", "\r\n```\r\n"],
    ["~~~\n", "\n~~~"],
    ["＂", "＂"],
  ])("numbered notation between %j and %j keeps its last high note", (before, after) => {
    expect(readNumbered(before + NOTES + after)).toEqual(readNumbered(NOTES));
  });

  test("a fault inside a fence is given by its place in the pasted text", () => {
    expect(readNumbered("```text\n1 2 x\n```").problem).toMatchObject({ line: 2, column: 5 });
  });
});

describe("editing", () => {
  const song = { ...songOf("5BAACAIEAQ"), tempo: 120 };
  const notes = notesOf(song.strums);

  test("a move stops at the edges and keeps its shape", () => {
    expect(encodeSong(moveNotes(all(song), { ticks: -5, rows: 30 }).song)).toBe("5hAAiAIkAQ");
    expect(
      encodeSong(moveNotes({ song, selection: [notes[1]] }, { ticks: -8, rows: 0 }).song),
    ).toBe("5DAAEAQ");
  });

  test("a nudge or a drag lands on the grid, and one that only changes the pitch keeps the timing", () => {
    const loose = songOf("5BABCAG");
    const nudged = (by) => encodeSong(nudgeNotes(all(loose), by, 4).song);
    expect([nudged({ lines: 1, rows: 0 }), nudged({ lines: 0, rows: 1 })]).toEqual([
      "5BAECAJ",
      "5CABEAG",
    ]);
    const drag = (ticks) => dragOffset({ tick: 1, fingering: 0 }, { ticks, rows: 1 }, 4).ticks;
    expect([1.5, 6.2].map(drag)).toEqual([0, 7]);
  });

  test("pastes and repeats", () => {
    expect(encodeSong(pasteNotes(song, notes.slice(1), 32).song)).toBe("5BAACAIEAQCAgEAo");
    expect(ticksIn(repeatNotes(song, notes, 8).song)).toEqual([0, 8, 16, 24, 32, 40]);
  });

  test("quantises to a grid that is no whole number of ticks", () => {
    const loose = songOf("5BABCAJEAV");
    const { song: tight } = quantise(all(loose), gridStep(100, 1));
    expect(ticksIn(tight)).toEqual([0, 10, 19]);
    expect(snap(19, gridStep(100, 1), 1)).toBe(29);
  });

  test("a note passes over others, and leaves them where they were", () => {
    const row = songOf("5BAABAEBAICAM");
    const [later, higher] = [
      { lines: 1, rows: 0 },
      { lines: 0, rows: 1 },
    ];
    const moved = [later, later, later, higher, higher].reduce(
      (from, by) => nudgeNotes(from, by, 4),
      { song: row, selection: [{ tick: 0, fingering: 0 }] },
    );
    expect(encodeSong(moved.song)).toBe("5BAEBAIGAM");
  });

  test("a paste onto its own notes can be dragged off them, or deleted", () => {
    const pasted = pasteNotes(song, notes, 0);
    expect(ticksIn(moveNotes(pasted, { ticks: 24, rows: 0 }).song)).toEqual([0, 8, 16, 24, 32, 40]);
    expect(replaceNotes(pasted, []).song).toEqual(song);
  });

  test("when two notes quantise to one cell, only the nearer moves", () =>
    expect(ticksIn(quantise(all(songOf("5BAFBAJ")), 8).song)).toEqual([5, 8]));

  test.each([
    ["quantising", (from) => quantise(all(from), 4).song],
    ["a faster tempo", (from) => playAtTempo(from, 300)],
    ["spreading", spreadClashes],
  ])("%s keeps every note", (_, edit) =>
    fc.assert(
      fc.property(crowdedSong, (from) => {
        const rows = ({ strums }) => notesOf(strums).map(({ fingering }) => fingering);
        expect(rows(edit(from)).sort()).toEqual(rows(from).sort());
      }),
    ),
  );

  test("a transposition starts from both chords of one strum", () =>
    expect(writtenTonesOf(songOf("5bAA"))).toHaveLength(6));

  test("an edit is made to a song that has changed meanwhile, and both stay", () => {
    const mine = { ...songOf("5CAIEAQJAY"), tempo: 90 };
    const merged = changeBetween(
      song,
      mine,
    )({ ...songOf("6BAACAIKAg"), name: "Theirs", tempo: 120 });
    expect([encodeSong(merged), merged.name, merged.tempo]).toEqual(["6CAIJAYKAg", "Theirs", 90]);
  });

  test("notes on the beat survive any chain of tempos", () => {
    expect(ticksIn(playAtTempo(song, 60))).toEqual([0, 16, 32]);
    expect([97, 233, 71, 120].reduce(playAtTempo, song)).toEqual(song);
  });
});

describe("what the game can play", () => {
  test.each([
    ["5HAA", 0],
    ["5BAAJAACAB", 2],
    ["5bAA", 2],
    ["5BAAZAA", 2],
  ])("%s has %i clashing notes", (code, count) =>
    expect(clashingNotes(notesOf(songOf(code).strums))).toHaveLength(count),
  );

  test("spreading ends every clash, and the highest note stays", () => {
    expect(encodeSong(spreadClashes(songOf("5BAAJAARAB")))).toBe("5JAARABBAC");
    const crowded = fc.array(fc.record({ tick: fc.nat(6), fingering: fc.nat(23) }));
    fc.assert(
      fc.property(crowded, (notes) => {
        const { strums } = spreadClashes({ ...EMPTY_SONG, strums: strumsOf(notes) });
        expect(clashingNotes(notesOf(strums))).toEqual([]);
      }),
    );
  });

  const steady = (length, gap) => ({
    ...EMPTY_SONG,
    strums: Array.from({ length }, (_, n) => ({ tick: n * gap, frets: 0, strings: 1 + (n % 7) })),
  });

  test("the limits are 1,000 notes and 4:00", () => {
    const songs = [steady(1000, 1), steady(1001, 1), steady(2, 3840), steady(2, 3841)];
    expect(songs.map(({ strums }) => isPastLimits(strums))).toEqual([false, true, false, true]);
    expect(encodeSong(steady(2, 4096))).toBeUndefined();
  });

  test("a split loses nothing, and leaves no part too long or too short", () =>
    fc.assert(
      fc.property(fc.integer({ min: 6, max: 2100 }), fc.integer({ min: 1, max: 12 }), (n, gap) => {
        const parts = splitSong(steady(n, gap));
        expect(parts.flatMap(pitchesIn).join()).toBe(pitchesIn(steady(n, gap)).join());
        expect(parts.filter(({ strums }) => isPastLimits(strums) || strums.length < 6)).toEqual([]);
      }),
      { numRuns: 15, examples: [[1001, 1]] },
    ));

  test("a split falls on a pause", () => {
    const { strums } = steady(1200, 2);
    const paused = strums.map((strum, n) => ({ ...strum, tick: strum.tick + (n < 950 ? 0 : 30) }));
    const parts = splitSong({ ...EMPTY_SONG, strums: paused });
    expect(parts.map((part) => part.strums.length)).toEqual([950, 250]);
  });
});

describe("numbered notation", () => {
  const read = (text) =>
    readNumbered(text).value.tones.map(({ tick, pitch }) => `${tick}:${pitch}`);

  test("reads lengths, octaves, accidentals and chords", () =>
    expect(read("1=D ♩=60 4/4\n1 (5_) #4_ | [1]. b7_ 0 1+3 - 1'").join(" ")).toBe(
      "0:62 16:57 24:68 32:74 56:72 80:62 80:66 112:74",
    ));

  test.each(["１ ２ （５）【１】", "\uFEFF1,2,(5),[1]\r\n", "1=c BPM: 120 12 5\u0323 1\u0307"])(
    "reads %j as typed",
    (text) => expect(read(text)).toEqual(["0:60", "8:62", "16:55", "24:72"]),
  );

  test.each([
    ["1=bB 1", 58],
    ["1=Bb 1", 58],
    ["1=B b3", 62],
    ["1=F♯ 1", 66],
  ])("reads the key of %s", (text, pitch) => expect(read(text)).toEqual([`0:${pitch}`]));

  test.each([
    ["♩=92.5 1 2", 93],
    ["♩=92,5 1 2", 93],
    ["♩＝９２．５ １ ２", 93],
    ["♩＝９２，５\r\n１ ２", 93],
    ["♩=92。5 1 2", 93],
    ["♩=92,3\n1 2", 92],
    ["♩=92,5, 4/4, 1, 2", 93],
    ["92,5 bpm 1 2", 93],
    ["BPM 120.0 1 2", 120],
    ["Tempo:\t120,00 BPM 1 2", 120],
    ["♩=90,4/4,1,2", 90],
    ["♩=90,1=C 1 2", 90],
    ["♩=90,1,2", 90],
  ])("reads two notes and the tempo of %j", (text, tempo) =>
    expect(readNumbered(text).value).toEqual(readNumbered(`♩=${tempo} 1 2`).value),
  );

  test.each(["♩=100-120 1 2", "♩=120，1 2 3"])("does not guess the tempo of %j", (text) =>
    expect(readNumbered(text).problem.kind).toBe("unclear"),
  );

  test("names the place of a fault", () => {
    expect(readNumbered("1 2\r\n3 8").problem).toMatchObject({ line: 2, column: 3, text: "8" });
    expect(readNumbered("[1] (2 3").problem).toMatchObject({ kind: "bracket", column: 5 });
    expect(readNumbered("♩=0 1").problem.kind).toBe("tempo");
    expect(readNumbered("0 - |").problem.kind).toBe("empty");
  });

  test("writes bars in the plainest key", () =>
    expect(writeNumbered({ ...songOf("9BAACAIEAMJAQZAg"), tempo: 120 })).toBe(
      "1=D♭ ♩=120\n(1) (2)_ (4)_ (5) - | (1)+(4)+(6)",
    ));

  test("any song comes back to the tick", () =>
    fc.assert(
      fc.property(anySong, (song) => {
        const expected = { tones: tonesOf(song), tempo: song.tempo };
        expect(readNumbered(writeNumbered(song)).value).toEqual(expected);
      }),
    ));
});

test("the metronome gives each beat once, from its count-in on", () =>
  expect([...beatsBetween(-8, 8, 120), ...beatsBetween(8, 8.5, 120)]).toEqual([
    { tick: -8, startsBar: false },
    { tick: 0, startsBar: true },
    { tick: 8, startsBar: false },
  ]));

test("a stored song must be in time order", () => {
  const stored = { ...songOf("5BAACAI"), id: "a", format: 1, updatedAt: 0 };
  expect(v.is(StoredSongSchema, stored)).toBe(true);
  expect(v.is(StoredSongSchema, { ...stored, strums: stored.strums.toReversed() })).toBe(false);
});

test("tablature wraps without overlap", () => {
  const lines = tablatureLines(songOf("5BAACABZACEAD").strums, 4);
  expect(lines.map((line) => line.map(({ x }) => x))).toEqual([[0.5, 1.5, 2.8], [0.5]]);
});

test.each([
  [48, 130.81],
  [69, 440],
  [75, 622.25],
])("the plucked string %i sounds at %f Hz", (pitch, hertz) => {
  const { samples, speed } = pluck(pitch, 44_100);
  function strengthAt(frequency) {
    const turn = (2 * Math.PI * frequency) / speed / 44_100;
    const part = (wave) => samples.reduce((total, value, at) => total + value * wave(turn * at), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  }
  // Ten cents to either side.
  expect(strengthAt(hertz)).toBeGreaterThan(strengthAt(hertz * 1.006));
  expect(strengthAt(hertz)).toBeGreaterThan(strengthAt(hertz / 1.006));
});

test("a song too long for one text is exported in parts that each import", () => {
  const strums = Array.from({ length: 9000 }, (_, at) => ({ tick: 3 * at, frets: 0, strings: 1 }));
  const texts = writeNumberedParts({ ...EMPTY_SONG, strums });
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.flatMap((text) => readNumbered(text).value.tones)).toHaveLength(9000);
});
