import { proxy } from "comlink";
import type { Best } from "#engine/riven/best-build.ts";
import type { BestRiven } from "#engine/riven/best-riven.ts";
import type { Trial } from "#engine/riven/gain.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { MINUTE } from "#engine/world/time.ts";
import { createBridge } from "./bridge.ts";
import type { RivensApi } from "./rivens.worker.ts";

/** About as long as a player rerolls between two scans. */
const IDLE_MILLISECONDS = 5 * MINUTE;

const start = () => new Worker(new URL("./rivens.worker.ts", import.meta.url), { type: "module" });

// Two workers, so that editing a card does not cancel the longer search for the best riven.
const gains = createBridge<RivensApi>(start, IDLE_MILLISECONDS);
const bests = createBridge<RivensApi>(start, IDLE_MILLISECONDS);

/** The best build with no riven is the same for every card. */
const withoutRiven = new WeakMap<Trial, Best>();

export function warmUpRivens(): void {
  gains.warmUp();
  bests.warmUp();
}

export async function runRivenGain(trial: Trial, riven: Riven, signal: AbortSignal) {
  const without = withoutRiven.get(trial);
  const gain = await gains.run(async (api) => api.rivenGain(trial, riven, without), signal);
  if (gain) withoutRiven.set(trial, gain.without);
  return gain;
}

export const runBestRiven = (
  trial: Trial,
  onLikely: (best: BestRiven) => void,
  signal: AbortSignal,
) => bests.run(async (api) => api.bestRiven(trial, proxy(onLikely)), signal);
