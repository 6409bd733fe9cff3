import { formatHex, modeRgb, useMode as registerMode } from "culori/fn";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { cleanText, TEXT_LIMIT } from "#engine/shared/text.ts";

/** `#rrggbb` in sRGB, in lower case. */
export type Colour = string;

type ColourProblem = "not-a-colour" | "out-of-range";

const toRgb = registerMode(modeRgb);

export const channelsOf = (colour: Colour) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

export const colourOf = ([r, g, b]: Iterable<number>): Colour =>
  formatHex({ mode: "rgb", r: r / 255, g: g / 255, b: b / 255 });

/** `12, 34, 56`, `(12 34 56)`, `RGB: 12/34/56` or `R12 G34 B56`. */
const CHANNELS = /^(?:rgb)?[ :=([]*r?[ :=]*(-?\d+)[ ,;、/g:=]+(-?\d+)[ ,;、/b:=]+(-?\d+)[ )\]]*$/;

/**
 * What is safe to give culori, which throws on some half-typed CSS. Four hex digits are likelier a
 * slip than a colour with its opacity, and eight without a `#` could have theirs at either end.
 */
const CSS_COLOUR = /^(?!#?[\da-f]{4}$|[\da-f]{8}$)(#?\w+|rgba?\([\d .,%/-]+\))$/;

/** Hex with or without its `#`, three channels from 0 to 255, or a CSS `rgb()` or name. */
export function readColour(typed: string): Result<Colour, ColourProblem> {
  if (typed.length > TEXT_LIMIT) return failed("not-a-colour");
  const text = cleanText(typed)
    .toLowerCase()
    .replace(/^["'`“ ]+|["'`”;, ]+$/g, "")
    // The game's files put an unused byte first.
    .replace(/^(?:hex[ :]*#?|# |0x(?:\w\w(?=\w{6}$))?)/, "#");
  const channels = CHANNELS.exec(text)?.slice(1);
  const css = channels ? `rgb(${channels})` : text;
  const rgb = CSS_COLOUR.test(css) ? toRgb(css) : undefined;
  if (!rgb || rgb.alpha === 0) return failed("not-a-colour");
  const isInRange = [rgb.r, rgb.g, rgb.b].every((channel) => channel >= 0 && channel <= 1);
  return isInRange ? ok(formatHex(rgb)) : failed("out-of-range");
}
