import type { RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { type Riven, rivenName } from "./riven.ts";
import { cardLines, DISPOSITION } from "./values.ts";

const UNITS: Partial<Record<RivenStat["unit"], string>> = { percent: "%", seconds: "s" };

/** As the game writes it, in every language: +120.5%, x0.71, -2.1. */
export const printedText = ({ unit }: RivenStat, printed: number) =>
  unit === "multiplier" ? `x${printed}` : `${printed < 0 ? "" : "+"}${printed}${UNITS[unit] ?? ""}`;

/** Today's values, in English, on one line. The game's chat turns the brackets into a link. */
export function tradeText(rivens: Rivens, riven: Riven): string {
  const lines = cardLines(rivens, riven, { disposition: DISPOSITION }).map(
    ({ stat, printed }) => `${printedText(stat, printed)} ${stat.label}`,
  );
  return [
    `[${riven.family} ${rivenName(rivens, riven)}] ${lines.join(", ")}`,
    `MR ${riven.mastery}`,
    `Rank ${riven.rank}`,
    `${riven.rerolls} rerolls`,
  ].join(" | ");
}
