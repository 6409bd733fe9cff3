/** Hands a reading to the editor, with what the player should check. */

import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import type { Draft } from "../../card/draft.ts";
import { isSpliced, MASTERY, statOf } from "../../card/riven.ts";
import { DISPOSITION } from "../../card/values.ts";
import type { Doubts } from "./doubts.ts";
import type { Reading } from "./reading.ts";

export function scannedDraft(rivens: Rivens, reading: Reading): { draft: Draft; doubts: Doubts } {
  const { family, stats, rank, disposition, masteryRank, rerolls, polarity, nameOrder } = reading;
  const buffs = stats.filter(({ isCurse }) => !isCurse);
  const curse = stats.findLast(({ isCurse }) => isCurse);
  // The editor has two or three buffs, however many were read.
  const kept = [buffs.at(0), buffs.at(1), ...buffs.slice(2, 3)];
  const lineOf = (read?: (typeof stats)[number]) => ({ stat: read?.stat, printed: read?.value });
  // A spliced stat wears a padlock too.
  const locked = stats.find(
    ({ stat, isLocked }) => isLocked && !isSpliced(statOf(rivens, stat)),
  )?.stat;

  const { masteryRank: mastery, name: _, ...marks } = reading.marks;
  const lineMarks = (curse ? [...kept, curse] : kept).map((read) => (read ? read.mark : "missing"));
  const doubts = [...Object.entries({ ...marks, mastery }), ...lineMarks.entries()];
  return {
    draft: {
      family,
      buffs: kept.map(lineOf),
      rank,
      mastery: masteryRank ?? MASTERY.min,
      rerolls: rerolls ?? 0,
      ...(curse && { curse: lineOf(curse) }),
      ...(polarity && { polarity }),
      ...(locked && { locked }),
      ...(nameOrder && { nameOrder }),
      ...(disposition !== DISPOSITION && { disposition }),
    },
    doubts: Object.fromEntries(doubts.filter(([, mark]) => mark)),
  };
}
