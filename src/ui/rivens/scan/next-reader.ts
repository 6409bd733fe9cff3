import { markCount } from "#engine/rivens/reading/draft/reading.ts";
import { isLanguageReader, type ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import type { GameLanguage } from "#engine/rivens/reading/words/lexicon.ts";
import type { Result } from "#engine/shared/result.ts";
import type { ScanProblem } from "./problems.ts";
import type { ImageReading } from "./read-image.ts";

export interface Need {
  /** With `language`, the player confirms or names the game's language, which decides the reader. */
  needs: "any" | "language" | ReaderId;
  /** As far as the labels tell. */
  language?: GameLanguage;
}

const HARD_TO_READ: ScanProblem[] = ["noCard", "collapsed", "readerFailed"];

/** The download that may read these images better than the readers that were tried. */
export function nextReader(
  reads: Result<ImageReading, ScanProblem>[],
  tried: ReaderId[],
): Need | undefined {
  const images = reads.flatMap((read) => (read.ok ? read.value : []));
  const foreign = images.filter(({ isForeign }) => isForeign);
  if (foreign.length > 0)
    return { needs: "language", language: foreign.find(({ language }) => language)?.language };
  const flawed = images.filter(
    ({ cards, missed }) => missed > 0 || cards.some(({ reading }) => markCount(reading) > 0),
  );
  const own = flawed.map(({ language }) => language).find(isLanguageReader);
  if (own && !tried.includes(own)) return { needs: own };
  const mayDoBetter =
    flawed.some(({ language }) => language !== "ja" && language !== "ko") ||
    reads.some((read) => !read.ok && HARD_TO_READ.includes(read.problem));
  return mayDoBetter && !tried.includes("precise") ? { needs: "precise" } : undefined;
}
