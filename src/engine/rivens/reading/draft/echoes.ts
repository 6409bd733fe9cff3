/** The lock panel, and another tool's overlay, repeat some of a card's stats with neither its name nor its footer. */
import type { RawReading } from "./reading.ts";

/** The panel may come before or after both cards of a reroll. */
const REACH = 2;

function repeats(echo: RawReading, card: RawReading): boolean {
  // With no weapon to go by, a label that two stats share may be read as the other.
  const originals = echo.stats.map(({ stat, text }) =>
    card.stats.find((own) => own.stat === stat || own.text === text),
  );
  return (
    originals.every(Boolean) &&
    echo.stats.some(({ value }, index) => value === originals[index]?.value) &&
    (card.name !== undefined || card.stats.length > echo.stats.length)
  );
}

export function isEcho(readings: RawReading[], index: number): boolean {
  const echo = readings[index];
  const near = readings.slice(Math.max(0, index - REACH), index + REACH + 1);
  return (
    echo.name === undefined &&
    echo.masteryRank === undefined &&
    near.some((card) => card !== echo && repeats(echo, card))
  );
}
