import type { Pixels } from "./pixels.ts";

/** One number for each pixel. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export const brightness = (red: number, green: number, blue: number) =>
  (red + 2 * blue + green) / 4;

export function planeOf(
  { width, height, data }: Pixels,
  measure: (red: number, green: number, blue: number) => number,
): Plane {
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at++)
    values[at] = measure(data[at * 4], data[at * 4 + 1], data[at * 4 + 2]);
  return { width, height, values };
}

/** Averages along rows and writes them as columns, so that two passes cover both directions. */
function averageAndTurn({ width, height, values }: Plane, radius: number): Plane {
  const turned = new Float32Array(values.length);
  const running = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) running[x + 1] = running[x] + values[y * width + x];
    for (let x = 0; x < width; x++) {
      const from = x > radius ? x - radius : 0;
      const to = x + radius < width ? x + radius + 1 : width;
      turned[x * height + y] = (running[to] - running[from]) / (to - from);
    }
  }
  return { width: height, height: width, values: turned };
}

/** The mean of the square around each pixel. */
export const blurred = (plane: Plane, radius: number) =>
  averageAndTurn(averageAndTurn(plane, radius), radius);

/** The value that `share` of the numbers are below: 0.5 is the median. */
export const quantile = (numbers: ArrayLike<number>, share: number) =>
  Float32Array.from(numbers).sort()[Math.floor((numbers.length - 1) * share + 0.5)];
