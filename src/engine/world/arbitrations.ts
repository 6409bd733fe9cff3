import { HOUR, SECOND } from "#engine/shared/time.ts";

export interface Arbitration {
  start: number;
  nodeId: string;
}

const LINE = /^[ \t"]*(\d{9,11})[ \t",;]+(\w+)/gm;

/** Reads browse.wf's `unixSeconds,nodeId` lines, keeping the hours that reach into `from` to `to`. */
export function readArbitrations(text: string, from: number, to: number): Arbitration[] {
  return Array.from(text.matchAll(LINE), ([, seconds, nodeId]) => ({
    start: Number(seconds) * SECOND,
    nodeId,
  }))
    .filter(({ start }) => start + HOUR > from && start < to)
    .sort((a, b) => a.start - b.start);
}

export const writeArbitrations = (schedule: readonly Arbitration[]) =>
  schedule.map(({ start, nodeId }) => `${start / SECOND},${nodeId}\n`).join("");

/** The present arbitration, then the next ones. */
export function nextArbitrations(schedule: readonly Arbitration[], now: number, count: number) {
  const first = schedule.findIndex(({ start }) => start + HOUR > now);
  const next = first < 0 ? [] : schedule.slice(first, first + count);
  return next.map((arbitration) => ({ ...arbitration, end: arbitration.start + HOUR }));
}
