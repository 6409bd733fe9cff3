import { proxy } from "comlink";
import type { Riven } from "#engine/rivens/card/riven.ts";
import type { Best } from "#engine/rivens/gain/best-build.ts";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { RivensApi } from "./rivens.worker.ts";

/** About as long as a player rerolls between two scans. */
const IDLE_MILLISECONDS = 5 * MINUTE;

const start = () => new Worker(new URL("./rivens.worker.ts", import.meta.url), { type: "module" });

// Two workers, so that editing a card does not cancel the longer search for the best riven.
const gains = createBridge<RivensApi>(start, IDLE_MILLISECONDS);
const bests = createBridge<RivensApi>(start, IDLE_MILLISECONDS);

/** The best build with no riven is the same for every card. */
const withoutRiven = new WeakMap<RivenQuestion, Best>();

export function warmUpRivens(): void {
  gains.warmUp();
  bests.warmUp();
}

export async function runRivenGain(question: RivenQuestion, riven: Riven, signal: AbortSignal) {
  const without = withoutRiven.get(question);
  const gain = await gains.run(async (api) => api.rivenGain(question, riven, without), signal);
  if (gain) withoutRiven.set(question, gain.without);
  return gain;
}

export const runBestRiven = (
  question: RivenQuestion,
  onLikely: (best: BestRiven) => void,
  signal: AbortSignal,
) => bests.run(async (api) => api.bestRiven(question, proxy(onLikely)), signal);
