import type { Riven } from "#engine/rivens/card/riven.ts";
import type { Best } from "#engine/rivens/gain/best-build.ts";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { createBridge, type JobControl } from "../bridge.ts";
import type { RivensApi } from "./rivens.worker.ts";

/** About as long as a player rerolls between two scans. */
const IDLE = { idleMinutes: 5 };

const start = () => new Worker(new URL("./rivens.worker.ts", import.meta.url), { type: "module" });

// Two workers, so that editing a card does not cancel the longer search for the best riven.
const gains = createBridge<RivensApi>(start, IDLE);
const bests = createBridge<RivensApi>(start, IDLE);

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

/** Reports the likely best riven while it is being proven. */
export const runBestRiven = (question: RivenQuestion, { signal, report }: JobControl<BestRiven>) =>
  bests.run(async (api) => api.bestRiven(question, report), signal);
