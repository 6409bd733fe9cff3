import { failed, ok, type Result } from "#engine/shared/result.ts";
import { cleanText, TEXT_LIMIT } from "#engine/shared/text.ts";
import { readCard } from "./card.ts";
import { checked } from "./checks.ts";
import { isSignedAsCurse } from "./choose-stats.ts";
import type { Lexicon } from "./lexicon.ts";
import { listingAsCard } from "./listing.ts";
import type { RawReading, Reading } from "./reading.ts";
import { splitCards } from "./split-cards.ts";
import { LIKELY, type StatLine } from "./stat-lines.ts";

/** `suffixNotFound` and `tooManyBuffs` are Riven Mirror's two recognition errors. */
export type TextProblem = "tooLong" | "suffixNotFound" | "tooManyBuffs" | "veiled";

/** A veiled card is called Rifle Riven Mod and the like, and shows a challenge instead of stats. */
export const isVeiled = ({ fold }: Lexicon, text: string) =>
  /veiied|rivenmod|裂罅mod|未揭|尚未|已隐藏/.test(fold(text).replace(/unveiied/g, ""));

/** Replaces the variants of signs and punctuation with one form of each. */
export const tidy = (text: string) =>
  text
    .split(/[\r\n\u2028\u2029]+/)
    .map(cleanText)
    .filter(Boolean)
    .join("\n")
    .replace(/[\u2010-\u2015\u2212]|[一~](?= ?\d)/g, "-")
    .replace(/十(?= ?\d)/g, "+")
    .replace(/[×✕]/g, "x")
    .replace(/[〈《〔]/g, "(")
    .replace(/[•・‧]/g, "·")
    .replace(/(?<=\d)[。、·:'](?=\d)/g, ".")
    // A neighbouring card's words may fall between the halves of a wrapped name.
    .replace(/(?<=[a-z]-\n)[^a-z\d\n]{1,8}\n(?=[a-z])/gi, "");

/** A card needs its name or two stats. */
const isCard = ({ name, stats }: RawReading) => name !== undefined || stats.length >= 2;

export const rawReadingsOf = (lexicon: Lexicon, text: string): RawReading[] =>
  splitCards(lexicon, tidy(text))
    .map((card) => readCard(lexicon, card))
    .filter(isCard);

const isPlainBuff = (line: StatLine) =>
  line.labels[0].share >= LIKELY &&
  line.labels[0].stat.canBeBuff &&
  isSignedAsCurse(line.labels[0].stat, line) === false;

/** Reads every card in a text, whether it comes from the game, OCR, trade chat or warframe.market. */
export function readText(lexicon: Lexicon, text: string): Result<Reading[], TextProblem> {
  if (text.length > TEXT_LIMIT) return failed("tooLong");
  const isMelee = (weapon: string) =>
    lexicon.weapons.some(
      ({ family, text }) => text === lexicon.fold(weapon) && /melee|zaw/.test(family.rivenClass),
    );
  const cards = splitCards(lexicon, tidy(listingAsCard(cleanText(text), isMelee) ?? text));
  const buffsOf = (lines: StatLine[]) =>
    new Set(
      lines
        .slice(0, 4)
        .filter(isPlainBuff)
        .map(({ labels }) => labels[0].stat),
    );
  if (cards.some(({ lines }) => buffsOf(lines).size > 3)) return failed("tooManyBuffs");

  const readings = cards.map((card) => readCard(lexicon, card)).filter(isCard);
  if (readings.length === 0) return failed(isVeiled(lexicon, text) ? "veiled" : "suffixNotFound");
  return ok(readings.map((raw) => checked(lexicon.rivens, raw)));
}
