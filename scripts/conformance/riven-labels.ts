/** How the samples label a card. A label of null is not checked. */
import type { ReadStat } from "#engine/rivens/reading/draft/reading.ts";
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
  polarity?: string | null;
}

/** Today's cards print faction damage as a multiplier, and so do readings. */
function printed({ stat, value, unit }: LabelledStat): number | null {
  if (value === null || !stat.startsWith("vs") || unit === "multiplier") return value;
  return 1 + (unit === "percent" ? value / 100 : value);
}

export function statDifferences(
  read: Pick<ReadStat, "value" | "isCurse"> | undefined,
  label: LabelledStat,
): string[] {
  if (!read) return [`${label.stat} was not read`];
  const value = printed(label);
  return [
    ...(value === null ? [] : differences(label.stat, read.value, value)),
    ...differences(`${label.stat} as a curse`, read.isCurse, label.curse),
  ];
}
