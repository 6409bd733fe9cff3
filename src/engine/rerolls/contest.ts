/** The player's riven against its rerolls: what batches, sampled odds and plans all start from. */
import type { Rivens } from "../catalogue/rivens.ts";
import { LEAST_CHANGE, relativeChange } from "../numbers.ts";
import { bestBuild } from "../riven/best-build.ts";
import type { Trial } from "../riven/gain.ts";
import type { Riven } from "../riven/riven.ts";
import { rivenAsMod } from "../riven/riven-mod.ts";
import type { RollRules } from "./deck.ts";
import type { References } from "./references.ts";
import { type Scorer, scorerOf } from "./scorer.ts";

export const improves = (gain: number, mine: number) => gain > mine + LEAST_CHANGE;

/** Plain data, for a worker. */
export interface Entry {
  trial: Trial;
  riven: Riven;
  rules: RollRules;
  seed: number;
}

export interface Contest extends Omit<Entry, "trial"> {
  rivens: Rivens;
  gainOf: Scorer;
  /** By the full search, as the analyser has it. For the few cards that are shown. */
  searchGain(riven: Riven): number;
  myGain: number;
}

export function contestOf({ trial, ...entry }: Entry, references: References): Contest {
  const searchGain = (riven: Riven) => {
    const best = bestBuild(trial, rivenAsMod(trial, riven, trial.disposition));
    return relativeChange(best?.value ?? 0, references.without);
  };
  return {
    ...entry,
    rivens: trial.rivens,
    gainOf: scorerOf(trial, references),
    searchGain,
    myGain: searchGain(entry.riven),
  };
}
