import { expose } from "comlink";
import { reportFight } from "#engine/combat/simulation/report.ts";
import { studyFight } from "#engine/combat/simulation/study.ts";

const api = { reportFight, studyFight };

export type TimelineApi = typeof api;

expose(api);
