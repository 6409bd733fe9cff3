/** The run that is being played. Every change is stored at once. */
import { t } from "@lingui/core/macro";
import { proxy, ref } from "valtio";
import { subscribeKey } from "valtio/utils";
import { LAYOUT_ODDS, readRun, writeRun } from "#db/simulator.ts";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import type { Rivens } from "#engine/catalogue/rivens.ts";
import { MAX_SEED, type Run } from "#engine/rerolls/run.ts";
import { readRivenCode, rivenCode } from "#engine/riven/riven-code.ts";
import { offerUndo } from "../shared/undo.ts";
import { follow } from "../storage/following.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

export const layoutOdds = follow(LAYOUT_ODDS);

interface Simulator {
  isLoaded: boolean;
  run?: Run;
  /** The card whose veil is lifting. */
  veiled?: "kept" | "offered";
}

/** Its objects are refs, which stay plain for a worker. */
export const simulator = proxy<Simulator>({ isLoaded: false });

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % (MAX_SEED + 1);

export async function loadSimulator(catalogue: Catalogue): Promise<void> {
  if (simulator.isLoaded) return;
  const [stored] = await Promise.all([readOrSkip(readRun), layoutOdds.loaded]);
  const [start, kept, offered] = [stored?.start, stored?.kept, stored?.offered].map((code) => {
    const read = readRivenCode(catalogue, code ?? "");
    return read.ok ? read.value : undefined;
  });
  if (stored && start && kept) simulator.run ??= ref({ ...stored, start, kept, offered });
  simulator.isLoaded = true;
}

export function play(rivens: Rivens, run: Run, veiled?: Simulator["veiled"]): void {
  simulator.run = ref(run);
  simulator.veiled = matchMedia("(prefers-reduced-motion: reduce)").matches ? undefined : veiled;
  const [start, kept] = [run.start, run.kept].map((card) => rivenCode(rivens, card));
  const offered = run.offered && rivenCode(rivens, run.offered);
  void save(() => writeRun({ ...run, start, kept, offered }));
}

export function liftVeil(): void {
  simulator.veiled = undefined;
}

/** Starts over, and offers the way back where that ends a run with something in it. */
export function replaceRun(rivens: Rivens, run: Run, veiled?: "kept"): void {
  const before = simulator.run;
  play(rivens, run, veiled);
  if (before && before.steps > 0)
    offerUndo(t`A new run has replaced the last.`, () => play(rivens, before), {
      until: (withdraw) => subscribeKey(simulator, "run", withdraw),
    });
}
