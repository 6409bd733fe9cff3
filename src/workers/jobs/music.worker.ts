import { expose } from "comlink";
import { fitTones, rankScales } from "#engine/tools/music/fit.ts";
import { readMidi } from "#engine/tools/music/midi.ts";

const api = { readMidi, rankScales, fitTones };

export type MusicApi = typeof api;

expose(api);
