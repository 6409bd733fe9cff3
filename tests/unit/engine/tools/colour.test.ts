import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { channelsOf, colourOf, readColour } from "#engine/tools/colour/colour.ts";
import { METRICS, SPACES } from "#engine/tools/colour/distance.ts";
import { bestOfEach, createMatcher, rankUpgrades } from "#engine/tools/colour/matching.ts";
import { placeOf } from "#engine/tools/colour/palette.ts";
import { decodeScheme, encodeScheme, slotsFrom } from "#engine/tools/colour/scheme.ts";
import { PaletteChoicesSchema, StoredSchemeSchema } from "#engine/tools/colour/stored.ts";

const palettes = JSON.parse(gunzipSync(readFileSync(`public/${DATA_FILES.palettes}`)).toString());
const named = (name) => palettes.find(({ names }) => names.en === name);
const anyColour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map(colourOf);

function distance(metric, one, other) {
  const space = SPACES[metric];
  return space.distance(space.pointOf(one), space.pointOf(other));
}

/** Sharma, Wu and Dalal (2005), "The CIEDE2000 color-difference formula", table 1: L a b, L a b, ΔE. */
const SHARMA = `
50 2.6772 -79.7751 50 0 -82.7485 2.0425
50 3.1571 -77.2803 50 0 -82.7485 2.8615
50 2.8361 -74.02 50 0 -82.7485 3.4412
50 -1.3802 -84.2814 50 0 -82.7485 1
50 -1.1848 -84.8006 50 0 -82.7485 1
50 -0.9009 -85.5211 50 0 -82.7485 1
50 0 0 50 -1 2 2.3669
50 -1 2 50 0 0 2.3669
50 2.49 -0.001 50 -2.49 0.0009 7.1792
50 2.49 -0.001 50 -2.49 0.001 7.1792
50 2.49 -0.001 50 -2.49 0.0011 7.2195
50 2.49 -0.001 50 -2.49 0.0012 7.2195
50 -0.001 2.49 50 0.0009 -2.49 4.8045
50 -0.001 2.49 50 0.001 -2.49 4.8045
50 -0.001 2.49 50 0.0011 -2.49 4.7461
50 2.5 0 50 0 -2.5 4.3065
50 2.5 0 73 25 -18 27.1492
50 2.5 0 61 -5 29 22.8977
50 2.5 0 56 -27 -3 31.903
50 2.5 0 58 24 15 19.4535
50 2.5 0 50 3.1736 0.5854 1
50 2.5 0 50 3.2972 0 1
50 2.5 0 50 1.8634 0.5757 1
50 2.5 0 50 3.2592 0.335 1
60.2574 -34.0099 36.2677 60.4626 -34.1751 39.4387 1.2644
63.0109 -31.0961 -5.8663 62.8187 -29.7946 -4.0864 1.263
61.2901 3.7196 -5.3901 61.4292 2.248 -4.962 1.8731
35.0831 -44.1164 3.7933 35.0232 -40.0716 1.5901 1.8645
22.7233 20.0904 -46.694 23.0331 14.973 -42.5619 2.0373
36.4612 47.858 18.3852 36.2715 50.5065 21.2231 1.4146
90.8027 -2.0831 1.441 91.1528 -1.6435 0.0447 1.4441
90.9257 -0.5406 -0.9208 88.6381 -0.8985 -0.7239 1.5381
6.7747 -0.2908 -2.4247 5.8714 -0.0985 -2.2286 0.6377
2.0776 0.0795 -1.135 0.9033 -0.0636 -0.5514 0.9082`;

describe("distance", () => {
  test.each(SHARMA.trim().split("\n"))("CIEDE2000 of %s", (row) => {
    const values = row.split(" ").map(Number);
    expect(SPACES.ciede2000.distance(values.slice(0, 3), values.slice(3, 6))).toBeCloseTo(
      values[6],
      4,
    );
  });

  test.each([
    ["#ff0000", [53.24, 80.09, 67.2]],
    ["#00ff00", [87.74, -86.18, 83.18]],
    ["#0000ff", [32.3, 79.19, -107.86]],
    ["#ffffff", [100, 0, 0]],
  ])("%s has sRGB's CIELAB value under D65", (colour, lab) =>
    expect(SPACES.ciede2000.pointOf(colour)).toEqual(lab.map((value) => expect.closeTo(value, 1))),
  );

  test("the RGB distance is Euclidean in 8 bits", () =>
    expect(distance("rgb", "#102030", "#2e4830")).toBe(50));
});

describe("typed colours", () => {
  test.each([
    "#C8A04B",
    " c8a04b\r\n",
    "\uFEFF＃Ｃ８Ａ０４Ｂ",
    '"#c8a04b";',
    "HEX: #C8A04B",
    "0xC8A04B",
    "0x00C8A04B",
    "#c8a04bff",
    "200, 160, 75",
    "200\t160\t75",
    "２００，１６０，７５",
    "(200; 160; 75)",
    "RGB 200/160/75",
    "rgb(200 160 75)",
    "rgba(200, 160, 75, 0.5)",
    "R: 200, G: 160, B: 75",
  ])("reads %j", (text) => expect(readColour(text).value).toBe("#c8a04b"));

  test.each([
    ["", "not-a-colour"],
    ["#c8a0", "not-a-colour"],
    ["#c8a04", "not-a-colour"],
    ["ffc8a04b", "not-a-colour"],
    ["200, 160", "not-a-colour"],
    ["constructor", "not-a-colour"],
    ["hsl(10 20% 30%)", "not-a-colour"],
    ["rgb(", "not-a-colour"],
    ["transparent", "not-a-colour"],
    ["256, 0, 0", "out-of-range"],
    ["0 -1 0", "out-of-range"],
  ])("refuses %j", (text, problem) => expect(readColour(text).problem).toBe(problem));

  test("half-typed CSS gives a colour or a problem, and never an error", () => {
    const piece = fc.constantFrom(
      "rgb(",
      "color(",
      "srgb ",
      "#",
      "1",
      "5 ",
      "%",
      "px",
      ".",
      ",",
      "/",
      "none ",
      ")",
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const read = readColour(pieces.join(""));
        expect(read.value ?? read.problem).toMatch(/^(#[\da-f]{6}|not-a-colour|out-of-range)$/);
      }),
      { numRuns: 500 },
    );
  });

  test("any colour comes back from its hex and its channels", () =>
    fc.assert(
      fc.property(anyColour, (colour) => {
        expect(readColour(colour.slice(1).toUpperCase()).value).toBe(colour);
        expect(readColour(channelsOf(colour).join(" ")).value).toBe(colour);
      }),
    ));
});

describe("the game's palettes", () => {
  test("are 67, each with an id, a known source and 90 colours", () => {
    expect(new Set(palettes.map(({ id }) => id)).size).toBe(67);
    expect(palettes.filter((palette) => !palette.availability)).toEqual([]);
    for (const { colours } of palettes) expect(colours.join("")).toMatch(/^(#[\da-f]{6}){90}$/);
  });

  test("have their marks, names and layout", () => {
    expect(named("PSIV")).toMatchObject({ availability: "platform", platform: "ps4" });
    expect(named("Storm").names).toMatchObject({ "zh-CN": "暴雨", "zh-TW": "暴風" });
    expect(placeOf(named("Accessibility").colours.indexOf("#fef900"))).toEqual({
      row: 4,
      column: 4,
    });
  });
});

describe.each(METRICS)("matching by %s", (metric) => {
  const some = palettes.slice(0, 12);
  const matcher = createMatcher(some, metric);
  const nearest = (colour, among) =>
    Math.min(
      ...among.flatMap(({ colours }) => colours.map((other) => distance(metric, colour, other))),
    );

  test("gives each palette's nearest swatch, the nearest first", () =>
    fc.assert(
      fc.property(anyColour, (colour) => {
        const best = bestOfEach(matcher(colour));
        expect(
          best.map(({ palette, index }) => distance(metric, colour, palette.colours[index])),
        ).toEqual(
          some.map((palette) => nearest(colour, [palette])).sort((one, other) => one - other),
        );
      }),
      { numRuns: 5 },
    ));

  test("the best palette to get is the one that brute force finds", () =>
    fc.assert(
      fc.property(
        fc.tuple(anyColour, anyColour),
        fc.subarray(some, { maxLength: 3 }),
        (colours, owned) => {
          const meanWith = (among) => (nearest(colours[0], among) + nearest(colours[1], among)) / 2;
          const [best] = rankUpgrades(colours.map(matcher), new Set(owned.map(({ id }) => id)));
          const obtainable = some.filter(({ availability }) => availability !== "unobtainable");
          const least = Math.min(...obtainable.map((palette) => meanWith([...owned, palette])));
          expect(best?.after ?? meanWith(owned)).toBeCloseTo(least, 9);
          expect(owned).not.toContain(best?.palette);
        },
      ),
      { numRuns: 6 },
    ));
});

describe("schemes", () => {
  const anyScheme = fc.record({
    name: fc.string({ unit: "grapheme", maxLength: 10 }),
    colours: fc.array(fc.option(anyColour), { minLength: 6, maxLength: 6 }).map(slotsFrom),
  });

  test("any scheme comes back from its code, and can be stored", () =>
    fc.assert(
      fc.property(anyScheme, (scheme) => {
        const id = encodeScheme(scheme);
        expect(decodeScheme(id).value).toEqual(scheme);
        expect(v.is(StoredSchemeSchema, { id, format: 1, updatedAt: 0, ...scheme })).toBe(true);
      }),
    ));

  test("reads a code without its last dashes, and names a damaged colour", () => {
    expect(decodeScheme("1--FF0000").value).toEqual({
      name: "",
      colours: { secondary: "#ff0000" },
    });
    expect(decodeScheme("1-ff0000-00ff").problem).toEqual({ kind: "colour", slot: "secondary" });
    expect(decodeScheme("2-ff0000").problem).toEqual({ kind: "not-a-scheme" });
  });

  test("a bad stored choice resets only itself", () =>
    expect(
      v.parse(PaletteChoicesSchema, { owned: ["a"], metric: "hue", rgbTolerance: -1 }),
    ).toMatchObject({
      owned: ["a"],
      metric: "ciede2000",
      rgbTolerance: 50,
    }));
});
