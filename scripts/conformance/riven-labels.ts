/** Compares what was read with a sample's labels. A label of null is not checked. */
import type { Reading, ReadStat } from "#engine/rivens/reading/reading.ts";
import { differences } from "./cases.ts";

interface LabelledStat {
  stat: string;
  value: number | null;
  unit: string;
  curse: boolean;
  locked?: boolean;
}

export interface LabelledCard {
  weapon: string | null;
  name: string | null;
  stats?: LabelledStat[];
  buffs?: string[];
  price?: number;
  masteryRank?: number | null;
  rerolls?: number | null;
  modRank?: number | null;
}

/** Today's cards print faction damage as a multiplier, and so do readings. */
function printed({ stat, value, unit }: LabelledStat): number | null {
  if (value === null || !stat.startsWith("vs") || unit === "multiplier") return value;
  return 1 + (unit === "percent" ? value / 100 : value);
}

export function statDifferences(read: ReadStat | undefined, label: LabelledStat): string[] {
  if (!read) return [`${label.stat} was not read`];
  const value = printed(label);
  return [
    ...(value === null ? [] : differences(label.stat, read.value, value)),
    ...differences(`${label.stat} as a curse`, read.isCurse, label.curse),
  ];
}

export const statNamed = ({ stats }: Reading, id: string) => stats.find(({ stat }) => stat === id);

export const extraStats = ({ stats }: Reading, labels: LabelledStat[]) =>
  stats.filter(({ stat }) => !labels.some((label) => label.stat === stat));

/** By the field's name in the labels. */
export function fieldDifferences(reading: Reading, card: LabelledCard): [string, string[]][] {
  const read = {
    weapon: reading.family,
    name: reading.name,
    buffs: reading.nameOrder,
    price: reading.price,
    masteryRank: reading.masteryRank,
    rerolls: reading.rerolls,
    modRank: reading.rank,
  };
  return Object.entries(read).map(([field, value]) => {
    const label = card[field as keyof typeof read] ?? null;
    return [field, label === null ? [] : differences(field, value, label)];
  });
}

export function isFlagged(reading: Reading, field: string): boolean {
  const { family, rank, ...marks } = reading.marks;
  const byField: Record<string, unknown> = { ...marks, weapon: family, modRank: rank };
  return Boolean(byField[field] ?? statNamed(reading, field)?.mark);
}
