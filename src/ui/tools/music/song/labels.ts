import { i18n } from "@lingui/core";
import { msg, plural, t } from "@lingui/core/macro";
import {
  FRETS,
  fretsOf,
  pitchesOf,
  pitchName,
  type Scale,
  stringOf,
} from "#engine/tools/music/shawzin.ts";
import { lastTickOf, type Song, TICKS_PER_SECOND } from "#engine/tools/music/song.ts";

export const SCALE_LABELS = {
  pentatonicMinor: msg`Pentatonic Minor`,
  pentatonicMajor: msg`Pentatonic Major`,
  chromatic: msg`Chromatic`,
  hexatonic: msg`Hexatonic`,
  major: msg({ message: "Major", context: "scale" }),
  minor: msg({ message: "Minor", context: "scale" }),
  hirajoshi: msg`Hirajoshi`,
  phrygian: msg`Phrygian`,
  yo: msg`Yo`,
};

const FRET_LABELS = {
  sky: msg({ message: "Sky", context: "fret" }),
  earth: msg({ message: "Earth", context: "fret" }),
  water: msg({ message: "Water", context: "fret" }),
};

export const fretNames = (frets: number) =>
  (Object.keys(FRETS) as (keyof typeof FRETS)[]).filter((name) => frets & FRETS[name]);

export const describeFrets = (frets: number) =>
  fretNames(frets)
    .map((name) => i18n._(FRET_LABELS[name]))
    .join(" + ") || t`No fret`;

export const describePitches = (scale: Scale, fingering: number) =>
  pitchesOf(scale, fingering).map(pitchName).join(" ");

export function describeFingering(fingering: number): string {
  const [frets, string] = [describeFrets(fretsOf(fingering)), stringOf(fingering) + 1];
  return t`${frets}, string ${string}`;
}

/** Minutes and seconds, such as 1:05 or 1:05.5. */
export function formatTick(tick: number, decimals = 0): string {
  const seconds = Math.floor((tick / TICKS_PER_SECOND) * 10 ** decimals) / 10 ** decimals;
  const rest = (seconds % 60).toFixed(decimals).replace(/^\d\b/, "0$&");
  return `${Math.floor(seconds / 60)}:${rest}`;
}

export const countNotes = (count: number) => plural(count, { one: "# note", other: "# notes" });

export const describeLength = ({ strums }: Pick<Song, "strums">) =>
  `${countNotes(strums.length)} · ${formatTick(lastTickOf(strums))}`;

export const nameOf = ({ name }: Song) => name.trim() || t`Untitled song`;
