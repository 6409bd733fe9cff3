/** A card as it is seen or typed, before its rolls are known. */
import type { RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { familyOf, type Riven, ROLL, rolledStats, statOf, withNameOrder } from "./riven.ts";
import {
  averageValue,
  cardLines,
  DISPOSITION,
  fromPrinted,
  printedDecimals,
  rollOf,
  type Scale,
  scaleOf,
} from "./values.ts";

export interface PrintedStat {
  stat: string;
  /** 165 for +165%, 0.71 for x0.71, −66.2 for −66.2% Weapon Recoil. */
  printed: number;
}

export interface PrintedCard extends Omit<Riven, "buffs" | "curse"> {
  buffs: PrintedStat[];
  curse?: PrintedStat;
}

/** The range of dispositions before they all became equal. */
export const OLD_DISPOSITIONS = { min: 0.5, max: 1.55 } as const;

/** Works out the rolls at the card's own rank and disposition, so that the riven prints the same numbers. */
export function rivenOfCard(rivens: Rivens, card: PrintedCard): Riven {
  const { buffs, curse, nameOrder, ...rest } = card;
  const scale = scaleOf(rivens, card);
  const rolled = ({ stat, printed }: PrintedStat, isCurse: boolean) => ({
    stat,
    roll: rollOf(statOf(rivens, stat), scale, isCurse, printed),
  });
  const riven = {
    ...rest,
    buffs: buffs.map((buff) => rolled(buff, false)),
    ...(curse && { curse: rolled(curse, true) }),
  };
  return nameOrder ? withNameOrder(rivens, riven, nameOrder) : riven;
}

export function cardOfRiven(rivens: Rivens, riven: Riven): PrintedCard {
  const { buffs, curse, ...rest } = riven;
  const lines = cardLines(rivens, riven).map(({ stat, printed }) => ({ stat: stat.id, printed }));
  return {
    ...rest,
    buffs: lines.slice(0, buffs.length),
    ...(curse && { curse: lines[buffs.length] }),
  };
}

export interface Span {
  min: number;
  max: number;
}

/**
 * The factors on `scale` at which a printed value is a legal roll, allowing for its rounding.
 * Undefined for a stat of another class or with no known unit.
 */
export function spanOfValue(
  stat: RivenStat,
  scale: Scale,
  isCurse: boolean,
  printed: number,
  halfDigit = 0.5 / 10 ** printedDecimals(stat),
): Span | undefined {
  const average = Math.abs(averageValue(stat, scale, isCurse));
  if (average === 0 || stat.unit === "unknown") return undefined;
  const size = Math.abs(fromPrinted(stat, printed));
  const slack = fromPrinted(stat, halfDigit) - fromPrinted(stat, 0);
  return { min: (size - slack) / average / ROLL.max, max: (size + slack) / average / ROLL.min };
}

/** The part of `within` that is in every span; `min` is above `max` if there is none. */
export const overlapOf = (spans: (Span | undefined)[], within: Span): Span => ({
  min: Math.max(within.min, ...spans.map((span) => span?.min ?? 0)),
  max: Math.min(within.max, ...spans.map((span) => span?.max ?? Infinity)),
});

/** The dispositions at which every stat is a legal roll. */
export function dispositionSpan(rivens: Rivens, card: PrintedCard): Span {
  const scale = scaleOf(rivens, { ...card, disposition: 1 });
  const spans = rolledStats(card).map((line) =>
    spanOfValue(statOf(rivens, line.stat), scale, line === card.curse, line.printed),
  );
  return overlapOf(spans, { min: 0, max: Infinity });
}

/** The first of `known` that is in the span, or else its middle, in the game's steps of 0.05 if possible. */
export function likeliestDisposition({ min, max }: Span, known: number[]): number {
  const middle = (min + max) / 2;
  const fitting = [...known, Math.round(middle * 20) / 20].find((own) => own >= min && own <= max);
  return fitting ?? Math.max(0.001, Math.round(middle * 1000) / 1000);
}

/** The disposition of a card that is known to be old. */
export function impliedDisposition(rivens: Rivens, card: PrintedCard): number {
  const span = dispositionSpan(rivens, card);
  if (!Number.isFinite(span.max) || span.min <= 0) return DISPOSITION;
  const known = familyOf(rivens, card.family).variants.map(({ disposition }) => disposition);
  return likeliestDisposition(span, known);
}
