import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { MusicApi } from "./music.worker.ts";

const IDLE_MILLISECONDS = MINUTE;

export const musicWorker = createBridge<MusicApi>(
  () => new Worker(new URL("./music.worker.ts", import.meta.url), { type: "module" }),
  IDLE_MILLISECONDS,
);
