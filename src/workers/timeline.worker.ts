import { expose } from "comlink";
import { studyFight } from "#engine/fight/study.ts";

const api = { studyFight };

export type TimelineApi = typeof api;

expose(api);
