/** Absorbs the float error of summed bonuses, so that 0.9 + 0.6 rounds as 1.5 does. */
const ROUNDING_SLACK = 1e-9;

/** The game's rounding: halves go up. */
export const round = (value: number) => Math.floor(value + 0.5 + ROUNDING_SLACK);
export const floor = (value: number) => Math.floor(value + ROUNDING_SLACK);
export const ceil = (value: number) => Math.ceil(value - ROUNDING_SLACK);

// biome-ignore lint/complexity/useMathMinMax: Math.max also orders NaN and −0, which slows the optimiser's inner loop
export const atLeastZero = (value: number) => (value < 0 ? 0 : value);

// biome-ignore lint/complexity/useMathMinMax: as above
export const lesser = (a: number, b: number) => (a < b ? a : b);

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left > 0; left &= left - 1) count++;
  return count;
}

/** How much `value` is above `reference`, as a fraction; 0 where there is nothing to compare with. */
export const relativeChange = (value: number, reference: number) =>
  reference <= 0 ? 0 : value / reference - 1;

/** A smaller relative change would print as 0.0%. */
export const LEAST_CHANGE = 0.0005;
