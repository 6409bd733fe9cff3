import { SECOND } from "#engine/shared/time.ts";
import type { CycleState, Stretch } from "./cycles.ts";

export type Phase = CycleState | "dawn" | "sunrise" | "morning" | "dusk" | "sunset" | "freezing";

/** Riven Mirror's finer names. Each holds while more than so many seconds of the stretch are left. */
const PHASES: Record<string, [Phase, number][] | undefined> = {
  "cetus day": [
    ["dawn", 5580],
    ["sunrise", 5220],
    ["morning", 4080],
    ["day", 600],
    ["dusk", 180],
    ["sunset", 0],
  ],
  "vallis cold": [
    ["cold", 800],
    ["freezing", 334],
  ],
};

export const phaseAt = ({ cycle, state, end }: Stretch, time: number): Phase =>
  PHASES[`${cycle} ${state}`]?.find(([, seconds]) => end - time > seconds * SECOND)?.[0] ?? state;
