/**
 * The game's song code: a scale digit, then three characters for each strum, each a number from 0
 * to 63. The first is frets × 8 + strings, and the other two are the tick.
 */

import { failed, ok, type Result } from "#engine/shared/result.ts";
import { cleanText, MAX_NAME_LENGTH, TEXT_LIMIT } from "#engine/shared/text.ts";
import { guessTempo } from "./beats.ts";
import { SCALES } from "./shawzin.ts";
import { lastTickOf, type Song, type Strum, TEMPO_RANGE } from "./song.ts";
import { withoutWrapping } from "./wrapping.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const LAST_CODE_TICK = 64 * 64 - 1;

/** `position` counts the code's characters from 1, without spaces. */
export type CodeProblem =
  | { kind: "empty" | "too-long" }
  | { kind: "scale" | "character"; position: number; character: string }
  | { kind: "cut-short" | "out-of-order"; position: number };

interface DecodedSong {
  song: Song;
  /** How many alternative fingerings were left out. */
  alternatives: number;
}

/** Percent escapes of ASCII characters. No `%` is part of a code, and a `+` is never a space. */
const undoEscapes = (text: string) =>
  text.replace(/%([0-7][0-9A-F])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function decodeEscapes(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return undoEscapes(text);
  }
}

/** The alphabet can spell `/music/` too, so a link is known by what no code starts with. */
const LINK = /^(?:[^\s.:]*[.:]\S*?)?\/music\/([^?#]*).*$/;

const SHAWZINSCORE = /^[^\s?]*shawzinscore[^\s?]*\?([^#]*)/i;

/** A Shawzinscore link has the code in `c`, the name in `n` and the tempo in `t`. */
function readShawzinscore(link: string) {
  const query = SHAWZINSCORE.exec(link)?.[1];
  if (query === undefined) return undefined;
  const fields = query.split(/&(?:amp;)?/).map((field) => field.split("="));
  const field = (name: string) => fields.find(([own]) => own === name)?.[1] ?? "";
  const tempo = Number(field("t"));
  return {
    code: field("c"),
    name: cleanText(decodeEscapes(field("n").replaceAll("+", " "))).slice(0, MAX_NAME_LENGTH),
    tempo:
      Number.isInteger(tempo) && tempo >= TEMPO_RANGE.min && tempo <= TEMPO_RANGE.max
        ? tempo
        : undefined,
  };
}

/** The code in a text as it is pasted: wrapped, in quotes or a code fence, or as a link. */
function readPasted(text: string) {
  const bare = cleanText(withoutWrapping(text.normalize("NFKC"))).replace(
    /^["'`“‘「< ]+|["'`”’」> ]+$/g,
    "",
  );
  const { code, ...rest } = readShawzinscore(bare) ?? {
    code: bare.replace(LINK, "$1"),
    name: "",
    tempo: undefined,
  };
  return { ...rest, code: undoEscapes(code).replace(/\s/g, "") };
}

function readStrum(code: string, at: number): Strum {
  const [fingers, high, low] = [0, 1, 2].map((offset) => ALPHABET.indexOf(code[at + offset]));
  return { tick: high * 64 + low, frets: fingers >> 3, strings: fingers & 7 };
}

export function decodeSong(text: string): Result<DecodedSong, CodeProblem> {
  if (text.length > TEXT_LIMIT) return failed({ kind: "too-long" });
  const { code, name, tempo } = readPasted(text);
  const characters = [...code];
  if (!code) return failed({ kind: "empty" });
  const scale = SCALES[Number(characters[0]) - 1];
  if (!scale) return failed({ kind: "scale", position: 1, character: characters[0] });
  const stray = characters.findIndex((character) => !ALPHABET.includes(character));
  if (stray >= 0)
    return failed({ kind: "character", position: stray + 1, character: characters[stray] });
  const spare = (code.length - 1) % 3;
  if (spare > 0) return failed({ kind: "cut-short", position: code.length - spare + 1 });

  const all = Array.from({ length: (code.length - 1) / 3 }, (_, n) => readStrum(code, 1 + n * 3));
  // Shawzinscore's Duviri codes put an alternative fingering after a note, on the last tick.
  const isAlternative = ({ tick }: Strum, index: number) => index > 0 && tick === LAST_CODE_TICK;
  const isDuviri = all.some(
    (strum, index) => isAlternative(strum, index) && all[index + 1]?.tick < strum.tick,
  );
  const strums: Strum[] = [];
  for (const [index, strum] of all.entries()) {
    if (isDuviri && isAlternative(strum, index)) continue;
    if (strum.tick < lastTickOf(strums))
      return failed({ kind: "out-of-order", position: 2 + index * 3 });
    strums.push(strum);
  }
  const song = { name, scale, tempo: tempo ?? guessTempo(strums), strums };
  return ok({ song, alternatives: all.length - strums.length });
}

/** Undefined for a song that is longer than a code can hold. */
export function encodeSong({ scale, strums }: Pick<Song, "scale" | "strums">): string | undefined {
  if (lastTickOf(strums) > LAST_CODE_TICK) return undefined;
  const triples = strums.map(
    ({ tick, frets, strings }) =>
      ALPHABET[frets * 8 + strings] + ALPHABET[tick >> 6] + ALPHABET[tick & 63],
  );
  return SCALES.indexOf(scale) + 1 + triples.join("");
}
