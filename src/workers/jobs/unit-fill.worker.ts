import { expose } from "comlink";
import { fillUnit } from "#engine/optimiser/frame/fill.ts";
import { conflictingDemands, reachOf } from "#engine/optimiser/frame/reach.ts";

const api = { fillUnit, reachOf, conflictingDemands };

export type UnitFillApi = typeof api;

expose(api);
