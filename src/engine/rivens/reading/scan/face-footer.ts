/** Reads the game's footer by where its numbers stand: the mastery rank first, and the reroll counter last. */
import { MASTERY } from "../../card/riven.ts";
import type { Mark } from "../draft/doubts.ts";
import type { RawReading } from "../draft/reading.ts";
import { type Face, PITCH } from "../picture/face.ts";
import { type Box, contains } from "../picture/pixels.ts";
import { FOOTER } from "../printed/footer.ts";
import { type TextBox, textOf } from "../readers/boxes.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { tidy, withEnglishFooters } from "../words/tidy.ts";

const isMastery = (digits: string) =>
  /^[^0]/.test(digits) && Number(digits) >= MASTERY.min && Number(digits) <= MASTERY.max;

const footerText = (lexicon: Lexicon, boxes: TextBox[]) =>
  withEnglishFooters(lexicon, tidy(textOf(boxes)));

/** The text in the game's bar, if the face has one and it starts as a footer does. */
export function barText(lexicon: Lexicon, boxes: TextBox[], { footer }: Face): string | undefined {
  if (footer === undefined) return undefined;
  const own = boxes.filter(({ y }) => y > footer && y < footer + PITCH * 1.5);
  const text = footerText(lexicon, own).replace(/\n/g, " ");
  const at = text.search(FOOTER);
  return at >= 0 && at < 6 ? text.slice(at) : undefined;
}

/** OCR reads a padlock or another icon beside the rank as a digit, alone or joined to the rank. */
function masteryOf(numbers: string[]): { value?: number; mark?: Mark } {
  if (numbers.length === 1 && isMastery(numbers[0])) return { value: Number(numbers[0]) };
  const parts = numbers.flatMap((own) => [own, own.slice(-2), own.slice(0, 2), own.slice(-1)]);
  const ranks = parts.filter(isMastery);
  const rank = ranks.find(({ length }) => length === 2) ?? ranks.at(-1);
  return rank ? { value: Number(rank), mark: "doubtful" } : { mark: "missing" };
}

/** Otherwise the footer's last number is the mastery rank, however many came before it. */
const isCounterRead = (boxes: TextBox[], counter: Box) =>
  boxes.some((box) => contains({ ...box, angle: 0 }, counter) && /\d[^a-z]*$/i.test(box.text));

/** `digits` is how many shapes the counter has. Fewer digits than that were misread, and more hold the rank too. */
function counterOf(numbers: string[], digits: number, isRead: boolean) {
  const last = numbers.at(-1) ?? "";
  if (!isRead || (numbers.length === 1 && (last.length < digits || isMastery(last))))
    return { rest: numbers, mark: "missing" as const };
  const rest = numbers.length === 1 ? [last.slice(0, -digits)] : numbers.slice(0, -1);
  const value = Number(last.slice(numbers.length === 1 ? -digits : 0)) || undefined;
  return { rest, value, mark: last.length === digits ? undefined : ("doubtful" as const) };
}

const withMarks = (pass: RawReading, marks: RawReading["marks"]) => ({
  ...pass,
  marks: { ...pass.marks, ...marks },
});

/** The arrow was not painted out, so the count is sure only if the arrow was read as a 0 or as no digit. */
const PLAIN_FOOTER = /^\D*(\d+)(?:\D*[^\d\s] ?| 0)[1-9]\d*\D*$/;

/** With no shapes to go by, only a footer with nothing stray in it is believed. */
function withLooseFooter(lexicon: Lexicon, pass: RawReading, boxes: TextBox[]): RawReading {
  const text = footerText(lexicon, boxes);
  const [row] = text.slice(Math.max(0, text.search(FOOTER))).split("\n");
  const [first = "", second = "", third] = row.match(/\d+/g) ?? [];
  // An 8 or a 9 before another rank may be a padlock.
  const hasIcon = third !== undefined || (first.length === 1 && isMastery(second));
  const isSure = !hasIcon && isMastery(PLAIN_FOOTER.exec(row)?.[1] ?? "");
  return withMarks(pass, {
    ...(hasIcon && pass.masteryRank !== undefined && { masteryRank: "doubtful" }),
    ...(!isSure && pass.rerolls !== undefined && { rerolls: "doubtful" }),
  });
}

/** A card with no rerolls prints no counter, but a missing one proves that only in the game's own bar. */
export function withFooter(
  lexicon: Lexicon,
  pass: RawReading,
  boxes: TextBox[],
  face: Face,
): RawReading {
  const { counter } = face;
  const text = barText(lexicon, boxes, face) ?? "";
  const numbers = text.match(/\d+/g);
  if (!numbers || counter === undefined) return withLooseFooter(lexicon, pass, boxes);
  const rerolls =
    counter === "none"
      ? { rest: numbers, value: 0, mark: numbers.length > 1 ? ("doubtful" as const) : undefined }
      : counterOf(numbers, counter.digits, isCounterRead(boxes, counter));
  const mastery = masteryOf(rerolls.rest);
  return {
    ...withMarks(pass, { masteryRank: mastery.mark, rerolls: rerolls.mark }),
    masteryRank: mastery.value,
    rerolls: rerolls.value,
  };
}
