import { expose } from "comlink";
import { bestFits, fitTones } from "#engine/music/fit.ts";
import { readMidi } from "#engine/music/midi.ts";

const api = { readMidi, bestFits, fitTones };

export type MusicApi = typeof api;

expose(api);
