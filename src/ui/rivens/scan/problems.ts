import { plural, t } from "@lingui/core/macro";
import type { TextProblem } from "#engine/rivens/reading/text/read-text.ts";
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import type { ImageProblem } from "#ui/shared/files/decode.ts";
import { describeImageProblem } from "#ui/shared/files/problems.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import type { ReaderProblem } from "#workers/ocr/downloads.ts";
import type { ReadProblem } from "./read-image.ts";

export const MOST_IMAGES = 20;

export type ScanProblem =
  | ImageProblem
  | ReadProblem
  | TextProblem
  | "tooManyImages"
  | "notLoaded"
  | "nothingShared"
  | "missed";

export function describeScanProblem(problem: ScanProblem, count = 1): string {
  const limit = formatNumber(TEXT_LIMIT);
  switch (problem) {
    case "noCard":
      return t`No riven card was found in this image. Try a sharper or closer one.`;
    case "missed":
      return plural(count, {
        one: "# card in this image could not be read. It may be closed, cut off, too small or in another language.",
        other:
          "# cards in this image could not be read. They may be closed, cut off, too small or in another language.",
      });
    case "veiled":
      return t`This riven is veiled. It has no stats until its challenge is done.`;
    case "collapsed":
      return t`Only riven names can be seen here. Open a card so that its stats show.`;
    case "readerFailed":
      return t`The reader could not start: one of its files is missing or damaged. Remove it in Settings and download it again.`;
    case "tooSlow":
      return t`The reader gave no answer within a minute. Try again, or crop the image to the card.`;
    case "tooLong":
      return t`This text is over the limit of ${limit} characters.`;
    case "suffixNotFound":
      return t`Riven property recognition error: suffix not found. The text needs a riven's name, such as Soma Crita-acrican, or two of its stats.`;
    case "tooManyBuffs":
      return t`Riven property recognition error: too many positive properties. A riven has three at most.`;
    case "damagedListing":
      return t`This market listing is cut short, damaged or not of a riven. Copy the whole of it.`;
    case "tooManyImages":
      return t`That is over the limit of ${MOST_IMAGES} images at once.`;
    case "notLoaded":
      return t`The scanner could not be loaded. Check your connection and try again.`;
    case "nothingShared":
      return t`Nothing arrived from the other app. Share it again, or choose the image here.`;
    default:
      return describeImageProblem(problem);
  }
}

export function describeReaderProblem(problem: ReaderProblem): string {
  switch (problem) {
    case "offline":
      return t`The download stopped. Check your connection and try again.`;
    case "missing":
      return t`This site lacks one of the reader's files. Reload the page, or try the other reader.`;
    case "damaged":
      return t`One of the reader's files arrived damaged. Try again.`;
    case "noRoom":
      return t`The reader could not be stored. Free some space on this device and try again.`;
  }
}
