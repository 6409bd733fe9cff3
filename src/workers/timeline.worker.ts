import { expose } from "comlink";
import { simulatedSeconds, studyFight } from "#engine/fight/study.ts";

const api = { studyFight, simulatedSeconds };

export type TimelineApi = typeof api;

expose(api);
