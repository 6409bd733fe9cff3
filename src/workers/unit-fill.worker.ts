import { expose } from "comlink";
import { fillUnit } from "#engine/unit/fill.ts";
import { conflictingDemands, reachOf } from "#engine/unit/reach.ts";

const api = { fillUnit, reachOf, conflictingDemands };

export type UnitFillApi = typeof api;

expose(api);
