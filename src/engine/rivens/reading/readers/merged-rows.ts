/** Tesseract's Chinese, Japanese and Korean models read % as 9 or 96 and garble Latin names, so those come from the English one. */

import { PITCH } from "../picture/face.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { findNames } from "../words/names.ts";
import { tidy } from "../words/tidy.ts";
import type { TextBox } from "./boxes.ts";

const NUMBER = "[+\\-x] ?\\d+(?:(?:[., ]\\d)?%|[.,]\\d+)";
const FIRST_VALUE = new RegExp(`^\\D{0,4}?(${NUMBER})`, "i");
const LAST_VALUE = new RegExp(`(${NUMBER})\\W*$`, "i");

const EASTERN = "\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Hiragana}\\p{Script=Katakana}ー";
/** The label, from its first such character to its last, and what stands on each side. */
const PARTS = new RegExp(`^([^${EASTERN}]*)(.*[${EASTERN}])(.*)`, "u");
const NOT_EASTERN = new RegExp(`[^${EASTERN}]`, "gu");

function mergedText(lexicon: Lexicon, own: string, latin: string): string {
  const [, lead, label, tail] = PARTS.exec(own) ?? [];
  if (!label) return latin || own;
  const [first, last] = [FIRST_VALUE, LAST_VALUE].map((value) => value.exec(latin)?.[1]);
  if (first && /\d/.test(lead)) return `${first} ${label}${tail}`;
  if (last && !/\d/.test(lead) && /\d[.,]\d/.test(tail)) return `${label} ${last}`;
  const name = /[a-z]{3}[a-z-]+(?=\W*$)/i.exec(latin)?.[0];
  if (!name || /\d[.,]\d|%/.test(own)) return own;
  // The Korean model has no Latin letters, and makes a word of digits and Hangul out of the name.
  const isName = name.endsWith("-") || findNames(lexicon, name).length > 0;
  if (isName && /\p{Script=Hangul}/u.test(own))
    return `${own.replace(/\S{3,}(?: \S{1,2})*$/u, "")} ${name}`;
  return /[a-z]{2}/i.test(own) ? `${own.replace(NOT_EASTERN, "")} ${name}` : own;
}

export function merged(lexicon: Lexicon, eastern: TextBox, latinRows: TextBox[]): TextBox {
  const latin = latinRows.find(({ y }) => Math.abs(y - eastern.y) < PITCH * 0.4);
  return { ...eastern, text: mergedText(lexicon, tidy(eastern.text), tidy(latin?.text ?? "")) };
}
