/** A card as it is seen or typed, before its rolls are known. */
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { familyOf, type Riven, ROLL, statOf, withNameOrder } from "./riven.ts";
import {
  averageValue,
  cardLines,
  DISPOSITION,
  fromPrinted,
  printedDecimals,
  rollOf,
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

/** The dispositions at which every stat is a legal roll; `min` is above `max` where there are none. */
export function dispositionSpan(rivens: Rivens, card: PrintedCard): { min: number; max: number } {
  const scale = scaleOf(rivens, { ...card, disposition: 1 });
  const span = { min: 0, max: Infinity };
  for (const line of card.curse ? [...card.buffs, card.curse] : card.buffs) {
    const stat = statOf(rivens, line.stat);
    const average = Math.abs(averageValue(stat, scale, line === card.curse));
    if (average === 0 || stat.unit === "unknown") continue;
    const value = Math.abs(fromPrinted(stat, line.printed));
    const halfDigit = (fromPrinted(stat, 0.5) - fromPrinted(stat, 0)) / 10 ** printedDecimals(stat);
    span.min = Math.max(span.min, (value - halfDigit) / average / ROLL.max);
    span.max = Math.min(span.max, (value + halfDigit) / average / ROLL.min);
  }
  return span;
}

/**
 * The likeliest disposition of a card known to be old: the last of one of its variants where that
 * fits, and otherwise the middle of what does, in the game's steps of 0.05 where it can be.
 */
export function impliedDisposition(rivens: Rivens, card: PrintedCard): number {
  const { min, max } = dispositionSpan(rivens, card);
  if (!Number.isFinite(max) || min <= 0) return DISPOSITION;
  const middle = (min + max) / 2;
  const known = familyOf(rivens, card.family).variants.map(({ disposition }) => disposition);
  const fitting = [...known, Math.round(middle * 20) / 20].find((own) => own >= min && own <= max);
  return fitting ?? Math.max(0.001, Math.round(middle * 1000) / 1000);
}
