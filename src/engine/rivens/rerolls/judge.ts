/** The player's riven against its rerolls: what batches, sampled odds and plans all start from. */
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { LEAST_CHANGE, relativeChange } from "#engine/shared/numbers.ts";
import type { Riven } from "../card/riven.ts";
import { rivenAsMod } from "../card/riven-mod.ts";
import { bestBuild } from "../gain/best-build.ts";
import type { RivenQuestion } from "../gain/gain.ts";
import type { RollRules } from "./deck.ts";
import type { References } from "./references.ts";
import { type Scorer, scorerOf } from "./scorer.ts";

export const improves = (gain: number, mine: number) => gain > mine + LEAST_CHANGE;

/** Plain data, for a worker. */
export interface Entry {
  question: RivenQuestion;
  riven: Riven;
  rules: RollRules;
  seed: number;
}

export interface Judge extends Omit<Entry, "question"> {
  rivens: Rivens;
  gainOf: Scorer;
  /** By the full search, as the analyser has it. For the few cards that are shown. */
  searchGain(riven: Riven): number;
  myGain: number;
}

export function judgeOf({ question, ...entry }: Entry, references: References): Judge {
  const searchGain = (riven: Riven) => {
    const best = bestBuild(question, rivenAsMod(question, riven, question.disposition));
    return relativeChange(best?.value ?? 0, references.without);
  };
  return {
    ...entry,
    rivens: question.rivens,
    gainOf: scorerOf(question, references),
    searchGain,
    myGain: searchGain(entry.riven),
  };
}
