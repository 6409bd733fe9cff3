import { differenceCiede2000, modeLab65, useMode as registerMode } from "culori/fn";
import { type Colour, channelsOf } from "./colour.ts";

export const METRICS = ["ciede2000", "rgb"] as const;
export type Metric = (typeof METRICS)[number];

/** How far a swatch may be and still count as a match. Riven Mirror's threshold is the RGB one. */
export const TOLERANCES = {
  ciede2000: { usual: 8, max: 30 },
  rgb: { usual: 50, max: 100 },
};

type Point = readonly number[];

const toLab = registerMode(modeLab65);
const ciede2000 = differenceCiede2000();
const labOf = ([l, a, b]: Point) => ({ mode: "lab65", l, a, b }) as const;

/** Each metric's own coordinates for a colour, and the distance between two such points. */
export const SPACES: Record<
  Metric,
  { pointOf(colour: Colour): Point; distance(one: Point, other: Point): number }
> = {
  ciede2000: {
    pointOf(colour) {
      const { l = 0, a = 0, b = 0 } = toLab(colour) ?? {};
      return [l, a, b];
    },
    distance: (one, other) => ciede2000(labOf(one), labOf(other)),
  },
  rgb: {
    pointOf: channelsOf,
    distance: (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]),
  },
};
