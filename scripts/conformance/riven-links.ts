import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { findFamily } from "#engine/rivens/card/families.ts";
import { type Riven, rivenName } from "#engine/rivens/card/riven.ts";
import { readRivenCode } from "#engine/rivens/card/riven-code.ts";
import { readRivenLink } from "#engine/rivens/card/riven-link.ts";
import { cardLines, toPrinted } from "#engine/rivens/card/values.ts";
import { differences } from "./cases.ts";

export interface ExpectedRiven {
  weapon: string;
  cardName: string;
  masteryRank: number;
  rerolls: number;
  stats: { id: string; curse?: boolean; roll?: number; value: number }[];
}

const ROLL_TOLERANCE = 0.00005;

function compare(catalogue: Catalogue, riven: Riven, wanted: ExpectedRiven): string[] {
  const lines = cardLines(catalogue.rivens, riven);
  // Old cards print faction damage as a percentage.
  const oldValues = lines.map(({ stat, value }) =>
    toPrinted(stat.unit === "multiplier" ? { ...stat, unit: "percent" } : stat, value),
  );
  return [
    ...differences(
      "riven",
      [riven.family, rivenName(catalogue.rivens, riven), riven.mastery, riven.rerolls],
      [
        findFamily(catalogue, wanted.weapon)?.name,
        wanted.cardName,
        wanted.masteryRank,
        wanted.rerolls,
      ],
    ),
    ...differences(
      "riven stats",
      lines.map(({ stat, isCurse }) => [stat.code, isCurse]),
      wanted.stats.map(({ id, curse = false }) => [id, curse]),
    ),
    ...wanted.stats.flatMap(({ id, roll, value }, index) =>
      roll === undefined
        ? differences(`value of ${id}`, oldValues[index], value)
        : differences(`roll of ${id}`, lines[index]?.roll, roll, ROLL_TOLERANCE),
    ),
  ];
}

export function checkRiven(
  catalogue: Catalogue,
  { slots }: WeaponBuild,
  wanted: ExpectedRiven | undefined,
): string[] {
  const code = equippedIn(slots).find(({ mod }) => mod.rivenCode)?.mod.rivenCode;
  if (!code || !wanted) return differences("has a riven", Boolean(code), Boolean(wanted));
  const read = readRivenCode(catalogue, code);
  return read.ok ? compare(catalogue, read.value, wanted) : [`riven: ${read.problem.kind}`];
}

export function checkRivenLink(
  catalogue: Catalogue,
  link: string,
  expected: { riven?: ExpectedRiven },
): string[] {
  const read = readRivenLink(catalogue, link);
  if (read?.ok && expected.riven) return compare(catalogue, read.value, expected.riven);
  return differences("holds a riven", Boolean(read?.ok), Boolean(expected.riven));
}
