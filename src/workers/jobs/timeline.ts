import { proxy } from "comlink";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { TimelineApi } from "./timeline.worker.ts";

const IDLE_MILLISECONDS = 2 * MINUTE;

const bridge = createBridge<TimelineApi>(
  () => new Worker(new URL("./timeline.worker.ts", import.meta.url), { type: "module" }),
  IDLE_MILLISECONDS,
);

export const runStudy = (
  build: WeaponBuild,
  target: Target,
  seed: number,
  onProgress: (done: number) => void,
  signal: AbortSignal,
) => bridge.run((api) => api.studyFight(build, target, seed, proxy(onProgress)), signal);
