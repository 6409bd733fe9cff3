import { proxy } from "comlink";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import type { UnitFigure } from "#engine/model/builds/unit-goals.ts";
import type { Standing } from "#engine/optimiser/search/proof.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { UnitFillApi } from "./unit-fill.worker.ts";

const IDLE_MILLISECONDS = 10 * MINUTE;

const bridge = createBridge<UnitFillApi>(
  () => new Worker(new URL("./unit-fill.worker.ts", import.meta.url), { type: "module" }),
  IDLE_MILLISECONDS,
);

export const warmUpUnitFill = bridge.warmUp;

export const runUnitFill = (
  question: Question<UnitBuild>,
  figure: UnitFigure,
  onProgress: (standing: Standing<UnitBuild>) => void,
  signal: AbortSignal,
) => bridge.run((api) => api.fillUnit(question, figure, proxy(onProgress)), signal);

export const findConflictingDemands = (
  question: Question<UnitBuild>,
  figure: UnitFigure,
  signal: AbortSignal,
) => bridge.run((api) => api.conflictingDemands(question, figure), signal);

/** It has a budget, so it is left to finish: cancelling at each keystroke would lose the warm worker. */
export const findReach = (question: Question<UnitBuild>, figure: UnitFigure) =>
  bridge.run((api) => api.reachOf(question, figure));
