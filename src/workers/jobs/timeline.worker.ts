import { expose } from "comlink";
import { studyFight } from "#engine/combat/simulation/study.ts";

const api = { studyFight };

export type TimelineApi = typeof api;

expose(api);
