import { t } from "@lingui/core/macro";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import type { Rivens } from "#engine/catalogue/rivens.ts";
import { MAX_SEED, type Run, readSeed, startRun } from "#engine/rerolls/run.ts";
import { readRivenCode, rivenCode } from "#engine/riven/riven-code.ts";
import { useGame } from "../game/use-game.ts";
import { describeCodeProblem } from "../riven/describe.ts";
import { randomSeed, replaceRun } from "./simulator.ts";

export const runPath = (rivens: Rivens, { start, seed }: Run) =>
  `sim?${new URLSearchParams({ riven: rivenCode(rivens, start), seed: `${seed}` })}`;

/**
 * Starts the run that the address names, and takes it out of the address, so that a reload goes on
 * from the kept card. Returns what was wrong with the link.
 */
export function useLinkedRun(isLoaded: boolean) {
  const { catalogue } = useGame();
  const navigate = useNavigate({ from: "/sim" });
  const { riven, seed } = useSearch({ from: "/sim" });
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!isLoaded || riven === undefined) return;
    const read = readRivenCode(catalogue, riven);
    const number = seed === undefined ? randomSeed() : readSeed(seed);
    const highest = MAX_SEED;
    if (!read.ok) setProblem(describeCodeProblem(read.problem));
    else if (number === undefined)
      setProblem(t`The link's seed is not a whole number from 0 to ${highest}.`);
    else replaceRun(catalogue.rivens, startRun(number, read.value));
    void navigate({ search: {}, replace: true });
  }, [isLoaded, riven, seed, catalogue, navigate]);

  return { problem, dismiss: () => setProblem(undefined) };
}
