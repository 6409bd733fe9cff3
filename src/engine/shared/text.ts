/** The longest inputs that are read at all. */
export const TEXT_LIMIT = 20_000;
export const LINK_LIMIT = 8_000;

/** For the name of a saved build, a song or a colour scheme. */
export const MAX_NAME_LENGTH = 80;

/** Undoes what keyboards and editors add: full-width forms, invisible marks, stray spaces. */
export const cleanText = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[\u200B-\u200D\u2060\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** A name without case, spaces or punctuation, so that `mk1 braton` finds `MK1-Braton`. */
export const nameKey = (name: string) =>
  cleanText(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Reads a number as people type it: `1,5`, `１２０％`, `+1,200.5`, `1 200`, `x2`, `1.5 s`. A lone
 * comma before exactly three digits groups thousands, unless the number starts with 0.
 */
export function parseNumber(text: string): number | undefined {
  const typed = cleanText(text)
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/。/g, ".")
    .replace(/ /g, "")
    .replace(/^[x×](?=[\d.])|(%|[x×倍秒]|s|secs?|seconds?)$/gi, "");
  const plain = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed)
    ? typed.replace(/,/g, "")
    : typed.replace(/(?<=\d)\.(?=\d{3}(\.\d{3})*,)/g, "").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
