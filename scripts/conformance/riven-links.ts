import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { equippedIn } from "#engine/loadout/loadout.ts";
import { parseRivenCode } from "#engine/riven/riven-code.ts";
import { RIVEN_KEY } from "#engine/riven/riven-mod.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { differences } from "./cases.ts";

export interface ExpectedRiven {
  weapon: string;
  cardName: string;
  masteryRank: number;
  rerolls: number;
  stats: { id: string; curse?: boolean; roll?: number; value: number }[];
}

const ROLL_TOLERANCE = 0.00005;

export function checkRiven({ loadout }: WeaponBuild, wanted: ExpectedRiven | undefined): string[] {
  const mod = equippedIn(loadout).find(({ mod: { key } }) => key === RIVEN_KEY)?.mod;
  const card = mod?.rivenCode ? parseRivenCode(mod.rivenCode) : undefined;
  if (!card || !wanted) return differences("has a riven", Boolean(card), Boolean(wanted));
  return [
    ...differences(
      "riven",
      [card.weapon, mod?.name, card.masteryRank, card.rerolls],
      [wanted.weapon, wanted.cardName, wanted.masteryRank, wanted.rerolls],
    ),
    ...differences(
      "riven stats",
      card.stats.map(({ id, curse }) => [id, curse]),
      wanted.stats.map(({ id, curse = false }) => [id, curse]),
    ),
    ...wanted.stats.flatMap(({ id, roll, value }, index) =>
      roll === undefined
        ? differences(`value of ${id}`, card.stats[index]?.printed, value)
        : differences(`roll of ${id}`, card.stats[index]?.roll, roll, ROLL_TOLERANCE),
    ),
  ];
}

export function checkRivenLink(_catalogue: Catalogue, _link: string, _expected: unknown): string[] {
  throw new Error("riven links are not read");
}
