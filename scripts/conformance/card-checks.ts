/** Compares an image's labels with what the editor shows after reading it: the fields and their marks. */
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { draftLines, isCurseAt, rivenOfDraft } from "#engine/rivens/card/draft.ts";
import { rivenName } from "#engine/rivens/card/riven.ts";
import type { Reading } from "#engine/rivens/reading/draft/reading.ts";
import { scannedDraft } from "#engine/rivens/reading/draft/scanned-draft.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { differences } from "./cases.ts";
import { type LabelledCard, statDifferences } from "./riven-labels.ts";

export const CARD_FIELDS = [
  "card",
  "weapon",
  "name",
  "stat",
  "lock",
  "rank",
  "mastery",
  "rerolls",
  "polarity",
] as const;

export interface Check {
  field: (typeof CARD_FIELDS)[number];
  /** Where it is not right, it is `marked` for the player, left `empty`, or wrong with no warning: `silent`. */
  outcome: "right" | "marked" | "empty" | "silent";
  problem?: string;
}

/** The card must be found and every stat right. Any other field may be marked or empty instead. */
export const isPassed = ({ field, outcome }: Check) =>
  field === "card" || field === "stat" ? outcome === "right" : outcome !== "silent";

const checkOf = (field: Check["field"], [problem]: string[], mark?: unknown): Check => ({
  field,
  problem,
  outcome: !problem ? "right" : mark ? "marked" : "silent",
});

/** A label of null is not legible in the image, so it is not checked. */
function checkField(field: Check["field"], shown: unknown, label: unknown, mark?: unknown) {
  if (label === null || label === undefined) return [];
  const check = checkOf(field, differences(field, shown, label), mark);
  return shown === undefined ? { ...check, outcome: "empty" as const } : check;
}

function checkCard(rivens: Rivens, reading: Reading, card: LabelledCard): Check[] {
  const { draft, doubts } = scannedDraft(rivens, reading);
  const { stats: labels = [] } = card;
  const lines = draftLines(draft).map(({ stat, printed }, position) => ({
    stat,
    value: printed,
    isCurse: isCurseAt(draft, position),
    mark: doubts[position],
  }));
  const extras = lines.filter(({ stat }) => !labels.some((label) => label.stat === stat));
  // A lost stat is shown by a warning about the layout, or by the mark on the line that took its place.
  const lossMark = doubts.layout ?? extras.find(({ mark }) => mark)?.mark;
  // The name has no field or mark of its own: the editor spells it from the buffs.
  const riven = rivenOfDraft(rivens, draft);
  const buffMark = doubts.layout ?? lines.find(({ isCurse, mark }) => !isCurse && mark)?.mark;
  const locked = labels.find((label) => label.locked)?.stat;
  return [
    checkOf("card", []),
    labels.map((label) => {
      const line = lines.find(({ stat }) => stat === label.stat);
      return checkOf("stat", statDifferences(line, label), line ? line.mark : lossMark);
    }),
    extras.map(({ stat, mark }) => checkOf("stat", [`${stat} is not on the card`], mark)),
    checkOf("lock", differences("the locked stat", draft.locked, locked)),
    checkField("weapon", draft.family, card.weapon, doubts.family),
    checkField("name", riven && rivenName(rivens, riven), card.name, buffMark),
    checkField("rank", draft.rank, card.modRank, doubts.rank),
    checkField("mastery", draft.mastery, card.masteryRank, doubts.mastery),
    checkField("rerolls", draft.rerolls, card.rerolls, doubts.rerolls),
    checkField("polarity", draft.polarity, card.polarity),
  ].flat();
}

/** The checks of each labelled card, or one list for an image that has none. `refusal` is the error that the player saw. */
export function checkImage(
  rivens: Rivens,
  cards: LabelledCard[],
  readings: Reading[],
  refusal?: string,
): Check[][] {
  const failures = (reading: Reading, card: LabelledCard) =>
    checkCard(rivens, reading, card).filter(({ outcome }) => outcome !== "right").length;
  // Cards and readings both run row by row. If their counts differ, each reading takes the closest card.
  const paired = new Map<LabelledCard, Reading>();
  const invented: Check[] = [];
  for (const [index, reading] of readings.entries()) {
    const free = cards.filter((card) => !paired.has(card));
    const card =
      readings.length === cards.length
        ? cards[index]
        : bestOf(free, (one) => -failures(reading, one));
    if (card) paired.set(card, reading);
    else {
      const isMarked = reading.stats.every(({ mark }) => mark);
      invented.push(checkOf("card", [`no card for ${reading.family} is in the image`], isMarked));
    }
  }

  if (cards.length === 0) {
    const isFault = refusal && !["noCard", "veiled", "collapsed"].includes(refusal);
    return [isFault ? [checkOf("card", [refusal], true)] : invented];
  }
  return cards.map((card, index) => {
    const reading = paired.get(card);
    const checks = reading
      ? checkCard(rivens, reading, card)
      : [checkOf("card", [`not read: ${refusal ?? card.name}`], refusal)];
    return index === 0 ? [...checks, ...invented] : checks;
  });
}
