import type { Remote } from "comlink";
import type { Bridge } from "./bridge.ts";

/** Runs each task on the first free bridge, so a second worker starts only when there is work for it. */
export function createPool<Api>(bridges: readonly Bridge<Api>[]): Bridge<Api> {
  const busy = new Set<Bridge<Api>>();
  const waiting: ((bridge: Bridge<Api>) => void)[] = [];

  function take(): Bridge<Api> | Promise<Bridge<Api>> {
    const free = bridges.find((bridge) => !busy.has(bridge));
    if (!free) return new Promise((resolve) => waiting.push(resolve));
    busy.add(free);
    return free;
  }

  return {
    warmUp: bridges[0].warmUp,
    async run<Value>(task: (api: Remote<Api>) => Promise<Value>, signal?: AbortSignal) {
      const bridge = await take();
      try {
        return await bridge.run(task, signal);
      } finally {
        const next = waiting.shift();
        if (next) next(bridge);
        else busy.delete(bridge);
      }
    },
  };
}
