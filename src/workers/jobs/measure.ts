import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { MeasureApi } from "./measure.worker.ts";

const IDLE_MILLISECONDS = 10 * MINUTE;

const bridge = createBridge<MeasureApi>(
  () => new Worker(new URL("./measure.worker.ts", import.meta.url), { type: "module" }),
  IDLE_MILLISECONDS,
);

/** Over in a moment, so not worth ending the worker for. */
export const runScores = (builds: WeaponBuild[]) => bridge.run((api) => api.scoresOf(builds));
