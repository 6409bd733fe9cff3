/** The open worlds' clocks. docs/world.md has the evidence for each figure. */
import { HOUR, MINUTE, modulo, SECOND } from "#engine/shared/time.ts";

/** Fitted to the Ostron bounties' expiries of 2024 to 2026, all within 0.03 s. */
const CETUS_PERIOD = 8_998_874.803;
const CETUS_DAY = CETUS_PERIOD - 50 * MINUTE;
export const KNOWN_DAWN = 1_792_190_609_966;

/** `states` has the time into the period at which each begins. Without a `start`, a dawn on Cetus starts the period. */
const CYCLES = {
  cetus: { period: CETUS_PERIOD, states: { day: 0, night: CETUS_DAY } },
  earth: { period: CETUS_PERIOD, states: { day: 0, night: CETUS_DAY } },
  cambion: { period: CETUS_PERIOD, states: { fass: 0, vome: CETUS_DAY } },
  vallis: { start: 808 * SECOND, period: 1600 * SECOND, states: { warm: 0, cold: 400 * SECOND } },
  duviri: {
    start: 0,
    period: 10 * HOUR,
    states: { sorrow: 0, fear: 2 * HOUR, joy: 4 * HOUR, anger: 6 * HOUR, envy: 8 * HOUR },
  },
  zariman: { period: 2 * CETUS_PERIOD, states: { grineer: 0, corpus: CETUS_PERIOD } },
  classicEarth: { start: 0, period: 8 * HOUR, states: { day: 0, night: 4 * HOUR } },
  anomaly: {
    start: 90 * MINUTE,
    period: 165 * MINUTE,
    states: { absent: 0, present: 135 * MINUTE },
  },
};

export type CycleId = keyof typeof CYCLES;
export type CycleState = { [Id in CycleId]: keyof (typeof CYCLES)[Id]["states"] }[CycleId];

export const CYCLE_IDS = Object.keys(CYCLES) as CycleId[];
export const periodOf = (cycle: CycleId) => CYCLES[cycle].period;
export const statesOf = (cycle: CycleId) => Object.keys(CYCLES[cycle].states) as CycleState[];

/** The clocks of 2020, which today's game no longer follows. */
export const isClassicCycle = (cycle: CycleId) => cycle === "classicEarth" || cycle === "anomaly";

/** One period in which a cycle keeps its state, such as a night or a Duviri mood. */
export interface Stretch {
  cycle: CycleId;
  state: CycleState;
  start: number;
  end: number;
  /** A running count of the cycle's stretches. Calibrating the clock does not change it. */
  number: number;
}

/** Shifts `dawn` by whole periods to near `KNOWN_DAWN`, so that stretches keep their numbers. */
function startOf(cycle: CycleId, dawn: number): number {
  const rule = CYCLES[cycle];
  if ("start" in rule) return rule.start;
  return dawn - Math.round((dawn - KNOWN_DAWN) / CETUS_PERIOD) * CETUS_PERIOD;
}

function stretchNumbered(cycle: CycleId, number: number, dawn: number): Stretch {
  const { period, states } = CYCLES[cycle];
  const offsets = Object.values(states);
  const edge = (at: number) =>
    Math.round(
      startOf(cycle, dawn) +
        Math.floor(at / offsets.length) * period +
        offsets[modulo(at, offsets.length)],
    );
  const state = statesOf(cycle)[modulo(number, offsets.length)];
  return { cycle, state, start: edge(number), end: edge(number + 1), number };
}

export function stretchAt(cycle: CycleId, time: number, dawn = KNOWN_DAWN): Stretch {
  const periods = Math.floor((time - startOf(cycle, dawn)) / CYCLES[cycle].period);
  // Starts one stretch early, since edges are rounded to the millisecond.
  let stretch = stretchNumbered(cycle, periods * statesOf(cycle).length - 1, dawn);
  while (stretch.end <= time) stretch = stretchNumbered(cycle, stretch.number + 1, dawn);
  return stretch;
}

/** The next `count` stretches to begin after `time`: all, or those of one state. */
export function stretchesAfter(
  { cycle, state }: { cycle: CycleId; state?: CycleState },
  time: number,
  count: number,
  dawn = KNOWN_DAWN,
): Stretch[] {
  const first = stretchAt(cycle, time, dawn).number + 1;
  const length = state ? count * statesOf(cycle).length : count;
  return Array.from({ length }, (_, step) => stretchNumbered(cycle, first + step, dawn)).filter(
    (stretch) => !state || stretch.state === state,
  );
}

/** How much of the stretch has passed, from 0 to 1. */
export const progressOf = ({ start, end }: Stretch, time: number) => (time - start) / (end - start);
