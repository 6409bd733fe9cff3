/** The numbers around a card's stats: mastery rank, rerolls, rank and an asking price. */
import { BASE_DRAIN, MASTERY, RIVEN_POLARITIES } from "../card/riven.ts";
import type { RawReading } from "./reading.ts";

/** Readers often lose the M, and take a padlock before the number for a character or two. */
export const FOOTER =
  /(?:(?<![a-z])(?:m ?r|mastery(?: rank)?)(?![a-z]{2})|段 ?位|(?<=^\W{0,3})(?:[a-z]?r|位)(?= ?(?:[89]|1[0-6])(?!\d)))[^\d\n]{0,3}(\d*)/gim;

/** The reroll count: on the mastery rank's row, or alone on the next. OCR may read its arrow as any character. */
const COUNTER =
  /^[^\d+\-x\n]{0,60}?(\d{1,4})(?![\d.,%p])|^[^\d\n]{0,6}\n[^\d+\-\n]{0,2}(\d{1,4})\W*$/m;
const TYPED_REROLLS =
  /(?<!mr ?|\d)(\d{1,4}) ?(?:(?:re)?-?rolls?|洗)|(?:rolls?|循环|循環)\W{0,2}(\d{1,4})/i;
const TYPED_RANK = /(?<!mastery )(?:\brank|等级|等級)\W{0,2}([0-8])(?!\d)|\b(unranked)\b/i;
const DRAIN = /(?:^|\s)(1[0-8])[^\d\n%.,]{0,2}$/gm;
const PRICE = /(?<![\d.])(\d{1,6}) ?(?:p|pl|plat|platinum|白金)(?![a-z])/i;
const BARE_PRICE = /^\]?[\s:=-]*(\d{1,6})(?![\d.,]*\s*%|[.,]?\d)/;

const firstNumber = (match: RegExpExecArray | null) =>
  match ? Number(match[1] ?? match[2]) : undefined;

type Footer = Pick<RawReading, "masteryRank" | "rerolls" | "polarity" | "marks">;

/** `text` starts at the card's footer, if it has one. */
export function readFooter(text: string): Footer {
  const [footer] = text.matchAll(FOOTER);
  const typed = firstNumber(TYPED_REROLLS.exec(text));
  const polarity = RIVEN_POLARITIES.find((name) => text.toLowerCase().includes(name));
  const marks: Footer["marks"] = {};
  // The rank and the counter may run together: 1430 is 14 and 30.
  const [, rank, joined] = /^(1\d|\d?)(\d*)$/.exec(footer?.[1] ?? "") ?? [];
  const masteryRank = rank ? Number(rank) : undefined;
  if (masteryRank === undefined) marks.masteryRank = "missing";
  else if (masteryRank < MASTERY.min || masteryRank > MASTERY.max) marks.masteryRank = "doubtful";
  else if (joined) marks.masteryRank = "repaired";

  const rest = footer ? text.slice(footer.index + footer[0].length) : "";
  const counter = COUNTER.exec(rest);
  const digits = joined.slice(0, 4) || (counter?.index === 0 ? (counter[1] ?? counter[2]) : "");
  const rerolls = typed ?? (footer ? Number(digits) : undefined);
  if (rerolls === undefined) marks.rerolls = "missing";
  // The arrow is often read as a 5.
  else if (typed === undefined && (joined || /^5\d/.test(digits))) marks.rerolls = "doubtful";
  return { masteryRank, rerolls, polarity, marks };
}

/** The rank as a player typed it, or else from the drain in the corner, which comes before the title. */
export function readRank(above: string, below: string): number | undefined {
  const typed = TYPED_RANK.exec(`${above}\n${below}`);
  if (typed) return Number(typed[1] ?? 0);
  const drain = [...above.matchAll(DRAIN)].at(-1)?.[1];
  return drain ? Number(drain) - BASE_DRAIN : undefined;
}

/** `text` starts after the riven's name. If stats follow, a bare number is a stat's value and not a price. */
export function readPrice(text: string, hasStats: boolean): number | undefined {
  const [row] = text.split("\n");
  return firstNumber((hasStats ? null : BARE_PRICE.exec(row)) ?? PRICE.exec(row));
}
