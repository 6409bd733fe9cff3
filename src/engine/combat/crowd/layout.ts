/** Where the enemies stand. No source says how real crowds do, so the layouts are our convention. */

import type { Crowd } from "#engine/model/enemies/fight.ts";

/** Metres. Read in the game. */
export const BODY_RADIUS = 0.25;

/** Metres from the enemy that is aimed at. The player fires along the y axis, from below 0. */
export interface Spot {
  x: number;
  y: number;
}

/** The other enemies, nearest first, with the metres to the nearest point of each body. */
export interface Neighbours {
  spots: Int32Array;
  metres: Float64Array;
}

/** A crowd's spots, numbered from 0, which is the one aimed at. */
export class Layout {
  readonly spots: readonly Spot[];
  private readonly known: (Neighbours | undefined)[];

  constructor(spots: readonly Spot[]) {
    this.spots = spots;
    this.known = spots.map(() => undefined);
  }

  /** Sorted once for each spot, so that an explosion costs only as much as the enemies it hits. */
  around(spot: number): Neighbours {
    this.known[spot] ??= this.sortAround(spot);
    return this.known[spot];
  }

  /** How many others are within reach of a spot. They come first in `around`. */
  within(spot: number, reach: number): number {
    const { metres } = this.around(spot);
    let count = 0;
    while (count < metres.length && metres[count] <= reach) count++;
    return count;
  }

  /** The enemies that a shot of this width passes through, nearest first. */
  inLine(width: number): number[] {
    const { spots } = this;
    return [0, ...this.around(0).spots].filter(
      (spot) => spots[spot].y >= 0 && Math.abs(spots[spot].x) <= BODY_RADIUS + width / 2,
    );
  }

  private sortAround(centre: number): Neighbours {
    const from = this.spots[centre];
    const others = this.spots
      .map(({ x, y }, spot) => ({ spot, metres: Math.hypot(x - from.x, y - from.y) - BODY_RADIUS }))
      .filter(({ spot }) => spot !== centre)
      .sort((a, b) => a.metres - b.metres);
    return {
      spots: Int32Array.from(others, ({ spot }) => spot),
      metres: Float64Array.from(others, ({ metres }) => metres),
    };
  }
}

/** Ranks of these lengths, one behind the other, each centred on the line of fire. */
export function inRanks(lengths: readonly number[], metresApart: number): Layout {
  const spots = lengths.flatMap((length, rank) =>
    Array.from({ length }, (_, place) => ({
      x: (place - (length - 1) / 2) * metresApart,
      y: rank * metresApart,
    })),
  );
  return new Layout(spots.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y)));
}

const LAYOUTS: Record<Crowd, Layout> = {
  alone: inRanks([1], 0),
  // Uneven, so that each further metre of radius or range reaches about one more enemy.
  pack: new Layout([
    { x: 0, y: 0 },
    { x: -2.5, y: 1 },
    { x: 3, y: 1.5 },
    { x: 0, y: 4 },
    { x: -3, y: 4.5 },
    { x: 4, y: 5 },
    { x: 1.5, y: 7.5 },
  ]),
  horde: inRanks([5, 4, 5, 4, 5], 2),
  // As on wfsim's crowd board.
  grid: inRanks(Array(19).fill(19), 3),
};

export const layoutOf = (crowd: Crowd) => LAYOUTS[crowd];
