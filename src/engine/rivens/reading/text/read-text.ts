import { TEXT_LIMIT } from "#engine/shared/text.ts";
import { checked } from "../draft/checks.ts";
import { isEcho } from "../draft/echoes.ts";
import type { RawReading, Reading } from "../draft/reading.ts";
import { type CardText, readCard } from "../printed/card.ts";
import { isSignedAsCurse, MOST_STATS } from "../printed/choose-stats.ts";
import { splitCards } from "../printed/split-cards.ts";
import type { StatLine } from "../printed/stat-lines.ts";
import { type MarketListing, marketListings } from "../trade/market-reply.ts";
import { LIKELY } from "../words/labels.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { tidy, withEnglishFooters } from "../words/tidy.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { cardOfListing, mayBeRiven } from "./trade-cards.ts";

/** `suffixNotFound` and `tooManyBuffs` are Riven Mirror's two recognition errors. */
export type TextProblem =
  "tooLong" | "suffixNotFound" | "tooManyBuffs" | "veiled" | "damagedListing";

interface Unread {
  /** The piece, if it is one among several. */
  text?: string;
  problem: TextProblem;
}

/** Every card is in one list or the other. */
export interface TextReading {
  readings: Reading[];
  unread: Unread[];
}

const LONGEST_QUOTE = 120;

/** A veiled card is called Rifle Riven Mod and the like, and shows a challenge instead of stats. */
export function isVeiled({ fold, words }: Lexicon, text: string): boolean {
  const folded = fold(text).replace(/unveiied/g, "");
  return (
    /veiied|rivenmod|裂罅mod|未揭|尚未|已隐藏/.test(folded) ||
    words.veiled.some((name) => folded.includes(fold(name)))
  );
}

/** A card needs its name or two stats. */
const isCard = ({ name, stats }: RawReading) => name !== undefined || stats.length >= 2;

const inOneForm = (lexicon: Lexicon, text: string) => withEnglishFooters(lexicon, tidy(text));

function readCards(lexicon: Lexicon, cards: CardText[]) {
  const raws = cards.map((card) => readCard(lexicon, card));
  return cards.flatMap((card, index) => (isEcho(raws, index) ? [] : { card, raw: raws[index] }));
}

/** The cards in what OCR read from a picture. */
export const rawReadingsOf = (lexicon: Lexicon, text: string): RawReading[] =>
  readCards(lexicon, splitCards(lexicon, inOneForm(lexicon, text)))
    .map(({ raw }) => raw)
    .filter(isCard);

function isPlainBuff(line: StatLine, place: number): boolean {
  // After three buffs, a trader's -recoil is the curse.
  if (line.isTyped && line.number.sign === "-" && place === MOST_STATS - 1) return false;
  const [{ stat, share }] = line.labels;
  return share >= LIKELY && stat.canBeBuff && isSignedAsCurse(stat, line) === false;
}

function hasTooManyBuffs(lines: StatLine[]): boolean {
  const statsOf = (own: StatLine[]) => new Set(own.map(({ labels }) => labels[0].stat)).size;
  const buffs = lines.slice(0, MOST_STATS).filter(isPlainBuff);
  return (
    statsOf(buffs) === MOST_STATS || statsOf(lines.filter(({ isTyped }) => isTyped)) > MOST_STATS
  );
}

type Outcome = Reading | Required<Unread>;

function readSection(lexicon: Lexicon, text: string, section: Section): Outcome[] {
  const listing = "listing" in section ? section.listing : undefined;
  if (listing?.title?.isVeiled)
    return [{ text: text.slice(listing.title.at, listing.end), problem: "veiled" }];
  if (listing && !mayBeRiven(lexicon, text, listing)) return [];
  const cards =
    "listing" in section
      ? [cardOfListing(lexicon, text, section.listing)]
      : splitCards(lexicon, section.printed);
  return readCards(lexicon, cards).map(({ card: { text, lines }, raw }) => {
    if (hasTooManyBuffs(lines)) return { text, problem: "tooManyBuffs" };
    return isCard(raw) ? checked(lexicon.rivens, raw) : { text, problem: "suffixNotFound" };
  });
}

function outcomesOf(lexicon: Lexicon, pasted: string): Outcome[] {
  const text = inOneForm(lexicon, pasted);
  return sectionsOf(lexicon, text).flatMap((section) => readSection(lexicon, text, section));
}

function outcomesOfListing(lexicon: Lexicon, { text, isDamaged }: MarketListing): Outcome[] {
  const outcomes = isDamaged ? [] : outcomesOf(lexicon, text);
  return outcomes.length > 0 ? outcomes : [{ text, problem: "damagedListing" }];
}

function quoted(text: string): string {
  const row = text.replace(/\s+/g, " ").trim();
  return row.length > LONGEST_QUOTE ? `${row.slice(0, LONGEST_QUOTE)}…` : row;
}

const refused = (problem: TextProblem): TextReading => ({ readings: [], unread: [{ problem }] });

/** Reads every card in a text, whether it comes from the game, OCR, trade chat or warframe.market. */
export function readText(lexicon: Lexicon, text: string): TextReading {
  if (text.length > TEXT_LIMIT) return refused("tooLong");
  const listings = marketListings(text);
  if (listings?.length === 0) return refused("damagedListing");
  const outcomes =
    listings?.flatMap((listing) => outcomesOfListing(lexicon, listing)) ??
    outcomesOf(lexicon, text);
  if (outcomes.length === 0) return refused(isVeiled(lexicon, text) ? "veiled" : "suffixNotFound");
  return {
    readings: outcomes.flatMap((one) => ("problem" in one ? [] : one)),
    unread: outcomes.flatMap((one) =>
      "problem" in one ? { ...one, text: outcomes.length > 1 ? quoted(one.text) : undefined } : [],
    ),
  };
}
