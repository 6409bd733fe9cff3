import { expose } from "comlink";
import { bestRiven } from "#engine/rivens/gain/best-riven.ts";
import { rivenGain } from "#engine/rivens/gain/gain.ts";

const api = { rivenGain, bestRiven };

export type RivensApi = typeof api;

expose(api);
