import { findStatLines, isSurelyValue } from "../printed/stat-lines.ts";
import { LIKELY } from "../words/labels.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { tidy } from "../words/tidy.ts";

/** The lines that are stats: a value with a label that we know, or a signed percentage with any words at all. */
export const valueLinesOf = (lexicon: Lexicon, text: string) =>
  findStatLines(lexicon, tidy(text)).filter(({ number, labels, text: own }) =>
    labels[0].share >= LIKELY
      ? isSurelyValue(number) || number.sign !== "" || number.isPercent
      : number.sign !== "" && number.isPercent && /\p{L}.*\p{L}/u.test(own),
  );
