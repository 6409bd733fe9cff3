import type { RivenPolarity } from "../../card/riven.ts";
import type { Mark } from "./doubts.ts";

export interface ReadStat {
  /** The id of a `RivenStat`. */
  stat: string;
  /** As today's card prints it: 157.3, −66.2, 0.71 for x0.71. Never clamped. */
  value?: number;
  isCurse: boolean;
  isLocked: boolean;
  mark?: Mark;
  /** The line as it was read; empty for a buff that is known only from the name. */
  text: string;
  /** The phone app rounds faction damage to a tenth. */
  isRough?: boolean;
}

/** What a text or a picture says about one card. It may lack the weapon or values, so it is not yet a riven. */
export interface Reading {
  family?: string;
  /** In Latin letters, whatever the client. */
  name?: string;
  /** The buffs in the order of the name. */
  nameOrder?: string[];
  /** In the card's order, the curse last. */
  stats: ReadStat[];
  rank: number;
  /** Today's, or the one that an older card's values imply. */
  disposition: number;
  masteryRank?: number;
  rerolls?: number;
  polarity?: RivenPolarity;
  /** In platinum, as asked in trade chat. */
  price?: number;
  /** `layout`: a whole line may be missing, or the stats are no card's. */
  marks: Partial<Record<"family" | "name" | "rank" | "masteryRank" | "rerolls" | "layout", Mark>>;
}

/** A reading before its values are checked against one another. `rank` is only what the drain suggests. */
export type RawReading = Omit<Reading, "rank" | "disposition"> & { rank?: number };

/** Counts the marks on the weapon, layout and stats that another read could clear. */
export const markCount = ({ stats, marks }: RawReading) =>
  [marks.family, marks.layout, ...stats.map(({ mark, isRough }) => !isRough && mark)].filter(
    Boolean,
  ).length;

export const idsOf = (stats: ReadStat[]) => stats.map(({ stat }) => stat);

export const doubted = <Read extends RawReading>(reading: Read): Read => ({
  ...reading,
  stats: reading.stats.map((stat) => withMark(stat, "doubtful")),
  marks: {
    ...reading.marks,
    masteryRank: reading.marks.masteryRank ?? "doubtful",
    rerolls: reading.marks.rerolls ?? "doubtful",
  },
});

export const withMark = (stat: ReadStat, mark: Mark): ReadStat =>
  stat.mark === "missing" ? stat : { ...stat, mark };
