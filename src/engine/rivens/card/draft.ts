/** A card in the editor: its printed values, some of which may still be empty. */
import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { parseNumber } from "#engine/shared/text.ts";
import {
  dispositionSpan,
  impliedDisposition,
  OLD_DISPOSITIONS,
  type PrintedCard,
  type PrintedStat,
  rivenOfCard,
} from "./printed-card.ts";
import {
  isSpliced,
  MASTERY,
  MAX_RANK,
  printsNegative,
  type Riven,
  statOf,
  statsOfClass,
} from "./riven.ts";
import { averageValue, cardLines, printedRange, scaleOf, toPrinted } from "./values.ts";

type DraftLine = Partial<PrintedStat>;

export interface Draft extends Omit<PrintedCard, "family" | "buffs" | "curse"> {
  family?: string;
  /** Two or three. */
  buffs: DraftLine[];
  curse?: DraftLine;
}

export const EMPTY_DRAFT: Draft = {
  buffs: [{}, {}],
  rank: MAX_RANK,
  mastery: MASTERY.min,
  rerolls: 0,
};

/** The buffs, then the curse. A `position` is an index into this list. */
export const draftLines = ({ buffs, curse }: Draft) => (curse ? [...buffs, curse] : buffs);

export const isCurseAt = ({ buffs }: Draft, position: number) => position === buffs.length;

const scaleOfDraft = (rivens: Rivens, { family, ...draft }: Draft) =>
  family === undefined ? undefined : scaleOf(rivens, { ...draft, family });

function cardOfDraft(draft: Draft): PrintedCard | undefined {
  const lines = draftLines(draft);
  const isFilled = lines.every(({ stat, printed }) => stat && printed !== undefined);
  if (!draft.family || !isFilled || new Set(lines.map(({ stat }) => stat)).size < lines.length)
    return undefined;
  const { locked, nameOrder, ...rest } = draft;
  const has = (own: DraftLine[], id?: string) => own.some(({ stat }) => stat === id);
  const isNamed =
    nameOrder?.length === draft.buffs.length && nameOrder.every((id) => has(draft.buffs, id));
  return {
    ...rest,
    ...(has(lines, locked) && { locked }),
    ...(isNamed && { nameOrder }),
  } as PrintedCard;
}

/** Undefined while the weapon, a stat or a value is empty. */
export function rivenOfDraft(rivens: Rivens, draft: Draft): Riven | undefined {
  const card = cardOfDraft(draft);
  return card && rivenOfCard(rivens, card);
}

function withLines(draft: Draft, change: (line: DraftLine, position: number) => DraftLine): Draft {
  const lines = draftLines(draft).map(change);
  return { ...draft, buffs: lines.slice(0, draft.buffs.length), curse: lines[draft.buffs.length] };
}

/** Forgets the scanned name, which may no longer fit; the name is then spelt from the rolls. */
export const withLine = (draft: Draft, position: number, line: DraftLine): Draft => ({
  ...withLines(draft, (own, at) => (at === position ? line : own)),
  nameOrder: undefined,
});

export const withLayout = (draft: Draft, buffCount: number, cursed: boolean): Draft => ({
  ...draft,
  buffs: Array.from({ length: buffCount }, (_, position) => draft.buffs[position] ?? {}),
  curse: cursed ? (draft.curse ?? {}) : undefined,
});

/** A stat that the new class lacks becomes its counterpart (Damage becomes Melee Damage), or is cleared. */
export function withFamily(rivens: Rivens, draft: Draft, { name, rivenClass }: RivenFamily): Draft {
  const own = statsOfClass(rivens, rivenClass);
  const moved = withLines(draft, (line) => {
    const stat = line.stat && statOf(rivens, line.stat);
    if (!stat || own.includes(stat)) return line;
    return { ...line, stat: own.find(({ prefix }) => prefix === stat.prefix)?.id };
  });
  return { ...moved, family: name };
}

/** The stats that the line at `position` may have, given the other lines. Its current stat is always included. */
export function statChoices(rivens: Rivens, draft: Draft, position: number): RivenStat[] {
  const scale = scaleOfDraft(rivens, draft);
  const lines = draftLines(draft);
  const others = lines.flatMap(({ stat }, at) =>
    stat && at !== position ? statOf(rivens, stat) : [],
  );
  const fits = (stat: RivenStat) =>
    (!scale || stat.base[scale.rivenClass] !== undefined) &&
    (isCurseAt(draft, position) ? stat.canBeCurse : stat.canBeBuff) &&
    !others.includes(stat) &&
    !(isSpliced(stat) && others.some(isSpliced));
  return rivens.stats.filter((stat) => stat.id === lines[position].stat || fits(stat));
}

/** Undefined until the weapon and the stat are chosen, and for a stat with no known range. */
export function rangeAt(rivens: Rivens, draft: Draft, position: number) {
  const [scale, id] = [scaleOfDraft(rivens, draft), draftLines(draft)[position].stat];
  const stat = id && statOf(rivens, id);
  if (!scale || !stat || stat.unit === "unknown") return undefined;
  return printedRange(stat, scale, isCurseAt(draft, position));
}

/** No card prints a longer number, and a code has no room for much more. */
const LARGEST_PRINTED = 9999;
/** Above this, a faction stat was typed as the percentage that old cards print. */
const LARGEST_MULTIPLIER = 3;

/** A phone's keypad has no minus, so a number typed without a sign takes the one that its line must have. */
export function readPrinted(stat: RivenStat, isCurse: boolean, text: string): number | undefined {
  const typed = parseNumber(text);
  if (typed === undefined || Math.abs(typed) > LARGEST_PRINTED) return undefined;
  const hasSign = /[+＋]/.test(text) || typed < 0;
  const signed = !hasSign && printsNegative(stat, isCurse) ? -typed : typed;
  if (stat.unit !== "multiplier") return signed;
  return /[%％]/.test(text) || Math.abs(typed) > LARGEST_MULTIPLIER ? 1 + signed / 100 : typed;
}

/** Fills empty values with average rolls, for a riven known only by its name. */
export function withAverages(rivens: Rivens, draft: Draft): Draft {
  const scale = scaleOfDraft(rivens, draft);
  return withLines(draft, (line, position) => {
    if (!scale || !line.stat || line.printed !== undefined) return line;
    const stat = statOf(rivens, line.stat);
    return {
      ...line,
      printed: toPrinted(stat, averageValue(stat, scale, isCurseAt(draft, position))),
    };
  });
}

/** For a card with values out of range, suggests another rank or an older disposition that would explain them. */
export function fittingDrafts(rivens: Rivens, draft: Draft): Draft[] {
  const card = cardOfDraft(draft);
  const isLegal = (own: PrintedCard) =>
    cardLines(rivens, rivenOfCard(rivens, own)).every(({ isInRange }) => isInRange);
  if (!card || isLegal(card)) return [];
  const ranks = Array.from({ length: MAX_RANK + 1 }, (_, rank) => ({
    ...card,
    rank,
    disposition: undefined,
  }));
  const { min, max } = dispositionSpan(rivens, card);
  const isOld = min <= OLD_DISPOSITIONS.max && max >= OLD_DISPOSITIONS.min;
  const older = isOld ? [{ ...card, disposition: impliedDisposition(rivens, card) }] : [];
  return [...ranks.filter(isLegal).slice(-1), ...older.filter(isLegal)];
}
