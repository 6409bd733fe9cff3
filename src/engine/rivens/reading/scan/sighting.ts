/** What was seen of a card at one place in a picture, and which such places are the same card. */
import { clustersOf } from "#engine/shared/lists.ts";
import { doubted, markCount, type Reading } from "../draft/reading.ts";
import { type Area, contains, gapsOf } from "../picture/pixels.ts";
import type { Legibility } from "./foreign.ts";

export interface Sighting extends Legibility {
  area: Area;
  /** From one line of text to the next, in the picture's pixels. */
  pitch: number;
  /** Undefined if it is a card but could not be read. */
  reading?: Reading;
  /** It has the bar that the game draws around the mastery rank. */
  hasBar?: boolean;
}

/** Line spacing in pixels. In smaller print, every pass may misread the same 6 as a 5. */
export const LEAST_PITCH = 13;

/** If the print is small or most values are in doubt, the other values cannot be trusted either. */
export function asLegible(reading: Reading, pitch: number): Reading {
  const doubts = reading.stats.filter(({ mark, isRough }) => mark === "doubtful" && !isRough);
  const isLegible = pitch >= LEAST_PITCH && doubts.length <= reading.stats.length / 2;
  return isLegible ? reading : doubted(reading);
}

const flawsOf = (reading: Reading) =>
  markCount(reading) +
  Object.values(reading.marks).filter(Boolean).length / 10 -
  reading.stats.length;

/** A card that was read both as a panel and as a tile is kept once, as it was read best. */
export function withSighting(found: Sighting[], added: Sighting): Sighting[] {
  const own = added.reading;
  const sharesStats = ({ stats }: Reading) =>
    !own || stats.some(({ stat }) => own.stats.some((one) => one.stat === stat));
  const twin = found.find(
    ({ area, reading }) => contains(area, added.area) && (!reading || sharesStats(reading)),
  );
  if (!twin) return [...found, added];
  const isBetter = own && (!twin.reading || flawsOf(own) < flawsOf(twin.reading));
  return isBetter ? found.with(found.indexOf(twin), added) : found;
}

/** A name that had to be guessed from the stats shows no title. */
const isWhole = ({ name, masteryRank, marks }: Reading) =>
  (name !== undefined && marks.name !== "doubtful") || masteryRank !== undefined;

/** The lock panel repeats some of a card's stats, and another tool's overlay all of them, with values of its own. */
function repeats({ reading: own, hasBar }: Sighting, { reading: other, ...card }: Sighting) {
  if (!own || !other || !isWhole(other)) return false;
  const shared = own.stats.flatMap(({ stat, value, isCurse }) =>
    other.stats
      .filter((one) => one.stat === stat && one.isCurse === isCurse)
      .map((one) => value === undefined || one.value === value),
  );
  if (shared.length < own.stats.length) return false;
  if (!isWhole(own)) return true;
  const isPart = shared.length < other.stats.length && shared.every(Boolean);
  return (
    (isPart && own.marks.name !== undefined) ||
    (card.hasBar === true && !hasBar && own.name === other.name && own.masteryRank === undefined)
  );
}

/** A card that lies over another's right edge may hide the last digit of its rerolls. */
function withCovered(card: Sighting, all: Sighting[]): Sighting {
  const { area, pitch, reading } = card;
  const isCovered = all.some(({ area: other, hasBar }) => {
    const { across, down } = gapsOf(area, other);
    return hasBar && other.x > area.x && across < -pitch && down < -area.height / 2;
  });
  if (!reading || !isCovered) return card;
  const rerolls = reading.marks.rerolls ?? "doubtful";
  return { ...card, reading: { ...reading, marks: { ...reading.marks, rerolls } } };
}

/** Without the repeats, row by row and from left to right. Beside whole cards, stats alone are a card that was cut off. */
export function cardsAmong(sightings: Sighting[]): Sighting[] {
  const own = sightings.filter(
    (one) => !sightings.some((other) => other !== one && repeats(one, other)),
  );
  const hasWhole = own.some(({ reading }) => reading && isWhole(reading));
  const cards = own.map((one) =>
    hasWhole && one.reading && !isWhole(one.reading)
      ? { ...one, reading: undefined }
      : withCovered(one, own),
  );
  const areLevel = ({ area: one }: Sighting, { area: other }: Sighting) =>
    Math.abs(one.y - other.y) < Math.min(one.height, other.height) / 2;
  return clustersOf(cards, areLevel)
    .sort(([one], [other]) => one.area.y - other.area.y)
    .flatMap((row) => row.sort((one, other) => one.area.x - other.area.x));
}
