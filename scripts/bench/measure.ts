import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MEASURE_MILLISECONDS = 1500;

/** Units of work a second, after a warm-up. Each call returns how many it did. */
export function rateOf(work: (call: number) => number): number {
  const spell = (milliseconds: number) => {
    const start = performance.now();
    let done = 0;
    for (let call = 0; performance.now() - start < milliseconds; call++) done += work(call);
    return (1000 * done) / (performance.now() - start);
  };
  spell(MEASURE_MILLISECONDS / 3);
  return spell(MEASURE_MILLISECONDS);
}

/** The process's CPU time, which other work on the machine does not change. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let collect: (() => void) | undefined;

/** The memory in use after a garbage collection. */
export function heldKilobytes(): number {
  setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1000;
}
