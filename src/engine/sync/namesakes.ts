/** Numbers rows that have the same name, as a sync or an import can produce. */
import { groupBy } from "#engine/shared/lists.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";

export const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  return name.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, "") + suffix;
}

/** Keeps the order. Numbers go by `timeOf` and then by id, so that every device shows the same ones. */
export function withDistinctNames<Row extends { id: string; name: string }>(
  rows: readonly Row[],
  timeOf: (row: Row) => number = () => 0,
): Row[] {
  const taken = new Set(rows.map(({ name }) => name.toLowerCase()));
  const renamed = new Map<Row, string>();
  for (const namesakes of groupBy(rows, ({ name }) => name.toLowerCase())) {
    let number = 2;
    for (const row of namesakes
      .toSorted((a, b) => timeOf(a) - timeOf(b) || (a.id < b.id ? -1 : 1))
      .slice(1)) {
      while (taken.has(numbered(row.name, number).toLowerCase())) number++;
      renamed.set(row, numbered(row.name, number));
      taken.add(numbered(row.name, number).toLowerCase());
    }
  }
  return rows.map((row) => ({ ...row, name: renamed.get(row) ?? row.name }));
}

/** The name, or the first numbered one that no row has. */
export function freeName(name: string, rows: readonly { name: string }[]): string {
  const taken = new Set(rows.map((row) => row.name.toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = numbered(name, number);
  return free;
}
