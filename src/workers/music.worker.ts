import { expose } from "comlink";
import { bestFits, exactShare, fitTones } from "#engine/music/fit.ts";
import { readMidi } from "#engine/music/midi.ts";

/** Without their notes, which are slow to pass to the page nine times over. */
const rankScales = (...question: Parameters<typeof bestFits>) =>
  bestFits(...question).map((fit) => ({
    scale: fit.scale,
    semitones: fit.semitones,
    share: exactShare(fit),
  }));

const api = { readMidi, rankScales, fitTones };

export type MusicApi = typeof api;

expose(api);
