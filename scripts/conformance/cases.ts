import { readFileSync } from "node:fs";

export interface Case {
  id: string;
  /** What the case is about, for --skip: `frame`, `companion`, `enemy`, `crowd`. */
  subject: string;
  /** Returns what is wrong. Throwing is a failure too. */
  run(): string[];
}

export interface Tally {
  passed: number;
  total: number;
  /** For a kind that has a target short of every case. */
  isOnTarget?: boolean;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const readSample = <Sample>(path: string): Sample =>
  JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));

export function differences(
  label: string,
  actual: unknown,
  expected: unknown,
  tolerance = 0,
): string[] {
  const isSame =
    typeof actual === "number" && typeof expected === "number"
      ? Math.abs(actual - expected) <= tolerance + 1e-9
      : JSON.stringify(actual ?? null) === JSON.stringify(expected ?? null);
  return isSame
    ? []
    : [`${label} is ${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`];
}
