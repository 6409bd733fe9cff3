import { failed, ok, type Result } from "#engine/shared/result.ts";
import { columnsOf, textOf } from "../boxes.ts";
import { checked } from "../checks.ts";
import type { Lexicon } from "../lexicon.ts";
import { findNames } from "../names.ts";
import { faceOf, PITCH } from "../picture/face.ts";
import { findPanels, overlaps, type Panel, panelsOfRows } from "../picture/panels.ts";
import { rankByPips } from "../picture/pips.ts";
import { cutScaled, negativeOf, type Pixels, wholeOf } from "../picture/pixels.ts";
import { isVeiled, rawReadingsOf, tidy } from "../read-text.ts";
import type { Reader } from "../readers/reader.ts";
import { doubted, type Reading } from "../reading.ts";
import { hasValues, readFace, valueCount } from "./read-face.ts";

/** `collapsed`: there are titles, but no stats. */
export type PictureProblem = "noCard" | "veiled" | "collapsed";

interface PicturedCard {
  reading: Reading;
  /** The part of the image that was read, for the player to compare. */
  crop: Pixels;
}

/** The search stops after this many panels turn out not to be cards. */
const MOST_MISSES = 3;
const CROP_SIDE = 900;

/** Another tool's overlay and the lock panel repeat a card's stats, with neither its name nor its footer. */
const isWhole = ({ name, masteryRank }: Reading) => name !== undefined || masteryRank !== undefined;

/** Line spacing in pixels. In smaller print, every pass may misread the same 6 as a 5. */
const LEAST_PITCH = 13;

/** If the print is small or most values are in doubt, the other values cannot be trusted either. */
const isLegible = ({ stats }: Reading, { pitch }: Panel) =>
  pitch >= LEAST_PITCH &&
  stats.filter(({ mark, isRough }) => mark === "doubtful" && !isRough).length <= stats.length / 2;

/** Every card in a picture, from left to right. */
export async function readPicture(
  lexicon: Lexicon,
  reader: Reader,
  picture: Pixels,
): Promise<Result<PicturedCard[], PictureProblem>> {
  const found: (PicturedCard & { panel: Panel })[] = [];
  let seen = "";

  async function readPanels(panels: (Panel & { source?: Pixels })[]): Promise<void> {
    let misses = 0;
    for (const { source = picture, ...panel } of panels) {
      if (misses === MOST_MISSES) return;
      if (found.some((card) => overlaps(card.panel, panel))) continue;
      const face = faceOf(source, panel);
      const rank = rankByPips(source, panel, face);
      const { reading, text } = await readFace(lexicon, reader, face, rank);
      seen += `${text}\n`;
      const crop = cutScaled(picture, panel, PITCH / panel.pitch);
      if (!reading) misses++;
      else
        found.push({
          reading: isLegible(reading, panel) ? reading : doubted(reading),
          panel,
          crop,
        });
    }
  }

  const isOpen = () => found.length === 0 && !isVeiled(lexicon, seen);
  const panels = findPanels(picture);
  await readPanels(panels.filter(({ isLavender }) => isLavender));
  if (isOpen()) {
    // A photo may have lost the colour, and a card made black and white may be dark on light.
    const negative = negativeOf(picture);
    const others = [
      ...panels.filter(({ isLavender }) => !isLavender),
      ...findPanels(negative).map((panel) => ({ ...panel, source: negative })),
    ];
    await readPanels(others.sort((a, b) => b.weight - a.weight));
  }

  if (isOpen()) {
    const boxes = await reader.search(picture);
    seen += textOf(boxes);
    const rows = boxes
      .filter(({ text }) => /\d/.test(text))
      .map((box) => ({ ...box, height: box.height * 0.7, angle: 0, isLavender: true }));
    await readPanels(panelsOfRows(rows));
    const loose = columnsOf(boxes)
      .flatMap((text) => rawReadingsOf(lexicon, text))
      .filter((raw) => valueCount(raw) >= 2);
    if (found.length === 0 && loose.length > 0) {
      const scale = Math.min(1, CROP_SIDE / Math.max(picture.width, picture.height));
      const crop = cutScaled(picture, wholeOf(picture), scale);
      // This text was read only once, so every value is marked.
      return ok(loose.map((raw) => ({ reading: checked(lexicon.rivens, doubted(raw)), crop })));
    }
  }

  if (found.length === 0) {
    if (isVeiled(lexicon, seen)) return failed("veiled");
    const hasTitles = findNames(lexicon, tidy(seen)).some(({ at, end }) => end - at > 7);
    return failed(hasTitles && !hasValues(seen) ? "collapsed" : "noCard");
  }
  const whole = found.filter(({ reading }) => isWhole(reading));
  return ok(
    (whole.length > 0 ? whole : found)
      .sort((a, b) => a.panel.x - b.panel.x)
      .map(({ reading, crop }) => ({ reading, crop })),
  );
}
