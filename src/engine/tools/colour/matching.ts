import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { Colour } from "./colour.ts";
import { type Metric, SPACES } from "./distance.ts";
import type { Palette } from "./palette.ts";

export interface Match {
  palette: Palette;
  /** In the palette's `colours`. */
  index: number;
  colour: Colour;
  distance: number;
}

/** Every swatch, the nearest first. A colour that a palette repeats is listed once. */
export type Matcher = (colour: Colour) => Match[];

/** Converts the swatches once, since that costs more than a distance does. */
export function createMatcher(palettes: readonly Palette[], metric: Metric): Matcher {
  const { pointOf, distance } = SPACES[metric];
  const swatches = palettes.flatMap((palette) =>
    [...new Set(palette.colours)].map((colour) => ({
      palette,
      index: palette.colours.indexOf(colour),
      colour,
      point: pointOf(colour),
    })),
  );
  return (wanted) => {
    const target = pointOf(wanted);
    return swatches
      .map(({ point, ...swatch }) => ({ ...swatch, distance: distance(target, point) }))
      .sort((one, other) => one.distance - other.distance);
  };
}

/** Each palette's nearest swatch, nearest first. */
export const bestOfEach = (matches: readonly Match[]) =>
  groupBy(matches, ({ palette }) => palette).map(([nearest]) => nearest);

interface Upgrade {
  palette: Palette;
  /** The scheme's mean distance: with the owned palettes, if there are any, and with this one too. */
  before?: number;
  after: number;
  /** Which of the colours get a nearer swatch. */
  improved: number[];
}

/**
 * The palettes that would bring some colours nearer, the best first. `matches` holds those of each
 * colour, among all palettes.
 */
export function rankUpgrades(matches: readonly Match[][], owned: ReadonlySet<string>): Upgrade[] {
  const mean = (distances: number[]) => sum(distances) / distances.length;
  const bests = matches.map(bestOfEach);
  const nearestIn = (isWanted: (palette: Palette) => boolean) =>
    bests.map(
      (best) => best.find(({ palette }) => isWanted(palette))?.distance ?? Number.POSITIVE_INFINITY,
    );
  const now = nearestIn(({ id }) => owned.has(id));
  const before = Number.isFinite(mean(now)) ? mean(now) : undefined;
  return (bests[0] ?? [])
    .filter(({ palette }) => palette.availability !== "unobtainable")
    .map(({ palette }) => {
      const offered = nearestIn((other) => other === palette);
      const after = mean(offered.map((distance, index) => Math.min(distance, now[index])));
      const improved = [...now.keys()].filter((index) => offered[index] < now[index]);
      return { palette, before, after, improved };
    })
    .filter(({ improved }) => improved.length > 0)
    .sort((one, other) => one.after - other.after);
}
