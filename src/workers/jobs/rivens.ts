import type { Remote } from "comlink";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { BestRiven } from "#engine/rivens/best/best-riven.ts";
import { type Riven, withRoundedRolls } from "#engine/rivens/card/riven.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import type { References } from "#engine/rivens/rerolls/scorer.ts";
import type { Assessment } from "#engine/rivens/verdict/assessment.ts";
import { createBridge, type JobControl } from "../bridge.ts";
import { createPool } from "../pool.ts";
import type { RivensApi } from "./rivens.worker.ts";

const bridge = () =>
  createBridge<RivensApi>(
    () => new Worker(new URL("./rivens.worker.ts", import.meta.url), { type: "module" }),
    // About as long as a player rerolls between two scans.
    { idleMinutes: 5 },
  );

/** How many of a collection's cards are judged at once. A phone's count includes slow cores. */
export const APPRAISERS = navigator.hardwareConcurrency >= 4 ? 2 : 1;

/** One more, so that an edited card does not wait for the best riven or for the collection. */
const pool = createPool(Array.from({ length: APPRAISERS + 1 }, bridge));

export const warmUpRivens = pool.warmUp;

/** A short task runs to its end, because a new worker is several times slower than a warm one. */
const runWhole = <Value>(task: (api: Remote<RivensApi>) => Promise<Value>, signal?: AbortSignal) =>
  pool.run((api) => {
    signal?.throwIfAborted();
    return task(api);
  });

/** What is known of a question lasts as long as it does, so the pages share it. */
const references = new WeakMap<RivenQuestion, Promise<References | undefined>>();
const assessments = new WeakMap<RivenQuestion, Map<string, Assessment>>();

/** Undefined where the weapon's damage is unknown. */
export function referencesFor(question: RivenQuestion): Promise<References | undefined> {
  const found = references.get(question) ?? runWhole((api) => api.referencesOf(question));
  references.set(question, found);
  found.catch(() => references.delete(question));
  return found;
}

/** The same for cards that differ only in what an assessment does not read. */
export function cardKey(riven: Riven): string {
  const { buffs, curse, rerolls, polarity } = withRoundedRolls(riven);
  return JSON.stringify([buffs, curse, rerolls, polarity]);
}

export async function runAssessment(question: RivenQuestion, riven: Riven, signal: AbortSignal) {
  const shared = await referencesFor(question);
  if (!shared) return undefined;
  const known = assessments.get(question) ?? new Map<string, Assessment>();
  assessments.set(question, known);
  const key = cardKey(riven);
  const found =
    known.get(key) ?? (await runWhole((api) => api.assess(question, shared, riven), signal));
  known.set(key, found);
  return found;
}

export const runCurseEffect = (
  question: RivenQuestion,
  riven: Riven,
  cursed: WeaponBuild,
  signal: AbortSignal,
) => runWhole((api) => api.curseEffect(question, riven, cursed), signal);

/** Reports the best riven so far. */
export async function runBestRiven(
  question: RivenQuestion,
  maySplice: boolean,
  { signal, report }: JobControl<BestRiven>,
) {
  const shared = await referencesFor(question);
  return shared && pool.run((api) => api.bestRiven(question, shared, maySplice, report), signal);
}
