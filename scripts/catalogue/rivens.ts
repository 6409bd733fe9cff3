import type {
  RivenFamily,
  RivenStat,
  Rivens,
  RivenVariant,
} from "#engine/model/catalogue/rivens.ts";
import { gameName, type RawItem, readPackage, tidy } from "./package.ts";
import { readTable, tables } from "./tables.ts";
import { readWeapons } from "./weapons.ts";

type StatRow = Omit<RivenStat, "when" | "otherSyllables" | "splicedFrom"> & {
  splicedFrom?: string[][];
};

type FamilyRow = Omit<RivenFamily, "companion" | "variants">;

/** The package's own `disposition` is a count of stars. */
interface Disposed extends RawItem {
  omegaAttenuation?: number;
  /** A kitgun's disposition in the primary slot. */
  primeOmegaAttenuation?: number;
}

const variantOf = ({ name, omegaAttenuation = 0 }: Disposed): RivenVariant => ({
  name: gameName(name),
  disposition: tidy(omegaAttenuation),
});

/** By the name of the chamber or strike. */
function modularVariants(): Map<string, RivenVariant[]> {
  const { chambers, strikes } = readTable<Record<string, RawItem[]>>("modular");
  const items = ["Misc", "Melee"].flatMap((file) => readPackage<Disposed[]>(file));
  function inPackage({ uniqueName, name }: RawItem): Disposed {
    const item = items.find((other) => other.uniqueName === uniqueName);
    if (!item) throw new Error(`${name} is missing from the package`);
    return { ...item, name };
  }
  function inBothSlots(chamber: Disposed): RivenVariant[] {
    const omegaAttenuation = chamber.primeOmegaAttenuation ?? chamber.omegaAttenuation;
    return [
      { ...variantOf({ ...chamber, omegaAttenuation }), slot: "primary" },
      { ...variantOf(chamber), slot: "secondary" },
    ];
  }
  return new Map([
    ...chambers.map((part) => [part.name, inBothSlots(inPackage(part))] as const),
    ...strikes.map((part): [string, RivenVariant[]] => [part.name, [variantOf(inPackage(part))]]),
  ]);
}

function compileFamilies(weapons: readonly RawItem[]): RivenFamily[] {
  const { families } = readTable<{ families: FamilyRow[] }>("riven-families");
  const variants = modularVariants();
  const released = ({ releaseDate = "9999" }: RawItem) => releaseDate;
  for (const weapon of weapons.toSorted((a, b) => released(a).localeCompare(released(b)))) {
    const family = tables.weapons[weapon.uniqueName]?.family;
    if (!family) continue;
    if (!families.some(({ name }) => name === family))
      throw new Error(`${family} has no row in data/riven-families.json`);
    variants.set(family, [...(variants.get(family) ?? []), variantOf(weapon)]);
  }
  return families.map((row) => ({
    companion: false,
    ...row,
    name: gameName(row.name),
    variants: variants.get(row.name) ?? [],
  }));
}

export function compileRivens(weapons: readonly { raw: RawItem }[] = readWeapons()): Rivens {
  const { stats, kuva } = readTable<{ stats: StatRow[]; kuva: number[] }>("riven-stats");
  return {
    stats: stats.map(({ splicedFrom = [], ...row }) => ({
      when: [],
      otherSyllables: [],
      ...row,
      splicedFrom: splicedFrom.map((pair) => ({ pair })),
    })),
    families: compileFamilies(weapons.map(({ raw }) => raw)),
    kuva,
  };
}
