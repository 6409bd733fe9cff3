import { sum } from "#engine/shared/numbers.ts";

export interface Target {
  name: string;
  value: number;
  unit: string;
  /** A target has either this or `atLeast`. */
  atMost?: number;
  atLeast?: number;
  /** A figure from the same run to read it against: a competent alternative, or the same work at another size. */
  baseline?: string;
}

export const isMet = ({ value, atMost = Number.POSITIVE_INFINITY, atLeast = 0 }: Target) =>
  value <= atMost && value >= atLeast;

/** From the kilobytes held after some runs, and after ten times as many. */
export const flatMemoryTarget = (usual: number, tenfold: number, baseline: string): Target => ({
  name: "more memory for ten times the runs",
  value: Math.max(0, tenfold - usual),
  unit: "kB",
  atMost: 100,
  baseline,
});

export const figure = (value: number) =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function percentileOf<Key extends PropertyKey>(
  runs: readonly Record<Key, number>[],
  key: Key,
  share: number,
) {
  const values = runs.map((run) => run[key]);
  return percentile(values, share);
}

const centredRanks = (values: readonly number[]) =>
  values.map((value) => sum(values.map((other) => Math.sign(value - other) || 0)));

/** Spearman's. Undefined where all of `reference` are alike. */
export function rankCorrelation(reference: readonly number[], values: readonly number[]) {
  const [a, b] = [centredRanks(reference), centredRanks(values)];
  const dot = (x: number[], y: number[]) => sum(x.map((value, index) => value * y[index]));
  return dot(a, a) === 0 ? undefined : dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b) || 1);
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) =>
          column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]),
        )
        .join("   "),
    );
  }
  console.log();
}

export const printTargets = (targets: readonly Target[]) =>
  printTable([
    ["", "measured", "baseline", "target", ""],
    ...targets.map((target) => [
      target.name,
      `${figure(target.value)} ${target.unit}`,
      target.baseline ?? "",
      target.atMost === undefined
        ? `≥ ${figure(target.atLeast ?? 0)}`
        : `≤ ${figure(target.atMost)}`,
      isMet(target) ? "met" : "MISSED",
    ]),
  ]);
