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
