/** A card's footer, with whatever a trader or another tool wrote around it: a price, `Rerolls: 14`, `unranked`. */
import { MASTERY } from "../../card/riven.ts";
import { detailsOf, type Terms } from "../trade/listings.ts";
import { isKind, type Token, tokensOf } from "../trade/tokens.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { DRAIN, FOOTER, type Footer, readFooter } from "./footer.ts";

export type CardTerms = Footer & Pick<Terms, "rank" | "polarity" | "price">;

export function typedTerms({ areRerollsUnsure, ...terms }: Terms): CardTerms {
  const { masteryRank, rerolls } = terms;
  const isOdd =
    masteryRank !== undefined && (masteryRank < MASTERY.min || masteryRank > MASTERY.max);
  return {
    ...terms,
    marks: {
      masteryRank: masteryRank === undefined ? "missing" : isOdd ? "doubtful" : undefined,
      rerolls: rerolls === undefined ? "missing" : areRerollsUnsure ? "doubtful" : undefined,
    },
  };
}

/** OCR may put the counter before the mastery rank. */
const NUMBER_ABOVE = /\n[^\d+\-\n]{0,2}\d{1,4}\W?\s$/;

/** The arrow is the footer's own, and an icon may be read as @. */
const isIcon = (token: Token) => isKind(token, "rerolls", "price") && !/\p{L}/u.test(token.text);

const blank = (text: string) => ",".repeat(text.length);

/** The card's own numbers are hidden from the grammar, which would take a drain of `18K` for a price. */
function detailsIn({ phrasebook }: Lexicon, text: string, isOfUse: (token: Token) => boolean) {
  const others = text.replace(FOOTER, blank).replace(DRAIN, blank);
  return detailsOf(others, tokensOf(phrasebook, others, []).filter(isOfUse));
}

/** `text` is all of the card's, and `foot` its end. */
export function printedTerms(lexicon: Lexicon, text: string, foot: string): CardTerms {
  // The artwork is read as stray letters, so `r8` counts only from the footer on.
  const above = detailsIn(lexicon, text, (token) => !isIcon(token) && !/^r$/i.test(token.text));
  const below = detailsIn(lexicon, foot, (token) => !isIcon(token));
  const footer = readFooter(
    below.claimed.reduce(
      (rest, { at, end }) => rest.slice(0, at) + blank(rest.slice(at, end)) + rest.slice(end),
      foot,
    ),
  );
  const typed = <Field extends keyof Terms>(field: Field) =>
    below.terms[field] ?? above.terms[field];
  const rerolls = typed("rerolls");
  const mayBeAbove =
    footer.rerolls === 0 && NUMBER_ABOVE.test(text.slice(0, -foot.length).slice(-9));
  return {
    masteryRank: footer.masteryRank,
    rerolls: rerolls ?? footer.rerolls,
    rank: typed("rank"),
    polarity: typed("polarity"),
    price: [below, above].find(({ isPriceStated }) => isPriceStated)?.terms.price,
    marks: {
      ...footer.marks,
      ...(mayBeAbove && { rerolls: "doubtful" }),
      ...(rerolls !== undefined && { rerolls: typed("areRerollsUnsure") ? "doubtful" : undefined }),
    },
  };
}
