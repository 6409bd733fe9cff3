import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { TIMELINE_COLUMNS, type Timeline, type TimelineColumn } from "./timeline.ts";

/** A spreadsheet runs a cell that starts like a formula, even a quoted one. */
const textCell = (text: string) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

/** Every column, then each status's stacks. The byte order mark makes Excel read Chinese headings. */
export function timelineCsv(
  { columns, stacks }: Timeline,
  headingOf: (column: TimelineColumn | DamageType) => string,
): string {
  const all = [
    ...TIMELINE_COLUMNS.map((name) => ({ name, values: columns[name] })),
    ...stacks.map(({ type, values }) => ({ name: type, values })),
  ];
  const rows = [
    all.map(({ name }) => textCell(headingOf(name))),
    ...Array.from(columns.time, (_, row) =>
      all.map(({ values }) => Number(values[row].toFixed(3))),
    ),
  ];
  return `\uFEFF${rows.map((cells) => `${cells.join()}\r\n`).join("")}`;
}
