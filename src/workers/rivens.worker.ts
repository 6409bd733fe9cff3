import { expose } from "comlink";
import { bestRiven } from "#engine/riven/best-riven.ts";
import { rivenGain } from "#engine/riven/gain.ts";

const api = { rivenGain, bestRiven };

export type RivensApi = typeof api;

expose(api);
