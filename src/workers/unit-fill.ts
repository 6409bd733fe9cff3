import { proxy } from "comlink";
import type { Standing } from "#engine/optimiser/proof.ts";
import type { UnitBuild } from "#engine/unit/build.ts";
import type { UnitRequest } from "#engine/unit/fill.ts";
import type { UnitFigure } from "#engine/unit/goals.ts";
import { MINUTE } from "#engine/world/time.ts";
import { createBridge } from "./bridge.ts";
import type { UnitFillApi } from "./unit-fill.worker.ts";

const IDLE_MILLISECONDS = 10 * MINUTE;

const bridge = createBridge<UnitFillApi>(
  () => new Worker(new URL("./unit-fill.worker.ts", import.meta.url), { type: "module" }),
  IDLE_MILLISECONDS,
);

export const warmUpUnitFill = bridge.warmUp;

export const runUnitFill = (
  request: UnitRequest,
  figure: UnitFigure,
  onProgress: (standing: Standing<UnitBuild>) => void,
  signal: AbortSignal,
) => bridge.run((api) => api.fillUnit(request, figure, proxy(onProgress)), signal);

export const findConflictingDemands = (
  request: UnitRequest,
  figure: UnitFigure,
  signal: AbortSignal,
) => bridge.run((api) => api.conflictingDemands(request, figure), signal);

/** It has a budget, so it is left to finish: cancelling at each keystroke would lose the warm worker. */
export const findReach = (request: UnitRequest, figure: UnitFigure) =>
  bridge.run((api) => api.reachOf(request, figure));
