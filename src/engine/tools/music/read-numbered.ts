/**
 * Numbered notation (jianpu) as plain text.
 *
 *   1=C ♩=120   the key and the tempo       1 … 7, 0   a beat's note, a beat's rest
 *   #4 b7       sharp, flat                 (5) [1] 1'  an octave down, up, up
 *   5_ 5__      a half and a quarter beat   5. 5 -      half as long again, a beat longer
 *   1+3+5       together                    | , 4/4     ignored
 */

import { round } from "#engine/shared/numbers.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import { tickAtBeat } from "./beats.ts";
import { PITCH_NAMES, pitchClass } from "./shawzin.ts";
import { TEMPO_RANGE, type Tone, USUAL_TEMPO } from "./song.ts";
import { withoutWrapping } from "./wrapping.ts";

const MIDDLE_C = 60;
export const MAJOR_STEPS = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE_BRACKETS: Record<string, number> = { "(": -1, ")": 1, "[": 1, "]": -1 };

type Fault = "character" | "tempo" | "unclear" | "octave" | "bracket";

export type NumberedProblem =
  { kind: "empty" | "too-long" } | { kind: Fault; line: number; column: number; text: string };

/** Each replaces one character with one, so that an error's column stays right. */
const LOOKALIKES: [RegExp, string][] = [
  [/♯/g, "#"],
  [/♭/g, "b"],
  [/[【〔]/g, "["],
  [/[】〕]/g, "]"],
  [/[’‘′]|\u0307/g, "'"],
  [/\u0332/g, "_"],
  [/[—–−]/g, "-"],
  [/[·•。]/g, "."],
  [/\t/g, " "],
];

/** A comma is a decimal one unless it starts a list, or is followed by a metre, a key or a marked note. */
const TEMPO = /\d+(?:\.\d+|,\d+(?=$|[\s|‖、;)\]]|bpm|,(?!\d(?![\d/=]))))?/.source;

const TOKEN = new RegExp(
  [
    /1 *= *(?<before>[#b]?)(?<key>[A-G])(?<after>#|b(?![\dp]))?/,
    new RegExp(
      `(?:♩|bpm|tempo) *[=:]? *(?<tempo>${TEMPO})(?<range> *[-~〜] *\\d{2,3})?(?: *bpm(?! *[=:]))?`,
    ),
    /(?<bpm>\d{2,3}(?:[.,]\d+)?) *bpm(?! *[=:])/,
    /\d\d?\/\d\d?|[\s|‖,、;:\u200B-\u200D]/,
    /(?<sign>[#b]?)(?<number>[0-7])(?<octaves>(?:'|\u0323)*)/,
    /(?<mark>[-_.+()[\]])|(?<stray>.)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

const semitonesOfSign = (sign = "") => (sign === "#" ? 1 : -sign.length);

/** The key notes from G up lie below middle C, as in sung music. */
export const keyNote = (key: number) => MIDDLE_C + pitchClass(key + 5) - 5;

function faultAt({ 0: text, input, index }: RegExpExecArray, kind: Fault) {
  const lines = input.slice(0, index).split(/\r\n?|\n/);
  return failed({ kind, line: lines.length, column: lines[lines.length - 1].length + 1, text });
}

/** `♩=100-120` is a range, not a tempo. In `♩=120,1 2 3` the 1 may be a note: few tempos end in a tenth. */
const isUnclear = ({ 0: text, input, index, groups }: RegExpExecArray) =>
  groups?.range ||
  (/,(?!5$|[27]5$|50$|0+$)[0-7]+$/.test(text) && /^ *\S/.test(input.slice(index + text.length)));

export function readNumbered(
  typed: string,
): Result<{ tones: Tone[]; tempo: number }, NumberedProblem> {
  if (typed.length > TEXT_LIMIT) return failed({ kind: "too-long" });
  const text = LOOKALIKES.reduce(
    (plain, [from, to]) => plain.replace(from, to),
    withoutWrapping(typed.normalize("NFKC")),
  );
  const tones: Tone[] = [];
  let [tempo, firstTempo, key, octave] = [USUAL_TEMPO, 0, MIDDLE_C, 0];
  /** Where the present tempo began; and from there, where the last note began, and its length. */
  let [origin, beat, length] = [0, 0, 0];
  let isJoined = false;
  let opener: RegExpExecArray | undefined;

  for (const token of text.matchAll(TOKEN)) {
    const { groups = {} } = token;
    const { mark, number } = groups;
    if (groups.stray) return faultAt(token, "character");
    if (groups.key) {
      const natural = PITCH_NAMES.indexOf(groups.key.toUpperCase());
      key = keyNote(natural + semitonesOfSign(groups.before || groups.after));
    } else if (groups.tempo ?? groups.bpm) {
      [origin, beat, length] = [origin + tickAtBeat(beat + length, tempo), 0, 0];
      if (isUnclear(token)) return faultAt(token, "unclear");
      // A song's tempo is whole, and its notes must lie on its grid.
      tempo = round(Number((groups.tempo ?? groups.bpm).replace(",", ".")));
      if (tempo < TEMPO_RANGE.min || tempo > TEMPO_RANGE.max) return faultAt(token, "tempo");
    } else if (number) {
      if (!isJoined) [beat, length] = [beat + length, 1];
      isJoined = false;
      if (number === "0") continue;
      const dots = groups.octaves.length - 2 * groups.octaves.replaceAll("'", "").length;
      const step = MAJOR_STEPS[Number(number) - 1] + semitonesOfSign(groups.sign);
      const pitch = key + step + 12 * (octave + dots);
      if (pitch < 0 || pitch > 127) return faultAt(token, "octave");
      tones.push({ tick: origin + tickAtBeat(beat, tempo), pitch });
      firstTempo ||= tempo;
    } else if (mark === "+") isJoined = true;
    else if (mark === "-") length += 1;
    else if (mark === "_") length /= 2;
    else if (mark === ".") length *= 1.5;
    else if (mark) {
      if (octave === 0) opener = token;
      octave += OCTAVE_BRACKETS[mark];
    }
  }
  if (opener && octave !== 0) return faultAt(opener, "bracket");
  return tones.length > 0 ? ok({ tones, tempo: firstTempo }) : failed({ kind: "empty" });
}
