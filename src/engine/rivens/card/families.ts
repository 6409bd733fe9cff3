import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { RivenFamily, RivenVariant } from "#engine/model/catalogue/rivens.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { assemblyId } from "#engine/model/items/modular.ts";
import { weaponByName } from "#engine/model/items/weapon-names.ts";
import { nameKey } from "#engine/shared/text.ts";
import { DISPOSITION } from "./values.ts";

/** Accepts the family's name, a variant's, or a name from an old link, in any case and punctuation. */
export function findFamily(catalogue: Catalogue, name: string): RivenFamily | undefined {
  const named = (wanted: string) => {
    const key = nameKey(wanted);
    return catalogue.rivens.families.find((family) => nameKey(family.name) === key);
  };
  return named(name) ?? named(weaponByName(catalogue, name)?.weapon.rivenFamily ?? "");
}

/** A kitgun or zaw comes with default parts. */
function weaponOf(catalogue: Catalogue, { name, slot }: RivenVariant): Weapon | undefined {
  if (slot !== "primary") return weaponByName(catalogue, name)?.weapon;
  const { chambers, kitgunGrips } = catalogue.parts;
  const parts = [
    chambers.find((chamber) => chamber.name === name),
    kitgunGrips.find((grip) => grip.slot === slot),
  ];
  return weaponByName(catalogue, assemblyId({ kind: "kitgun", parts }))?.weapon;
}

/** Every weapon that takes the family's rivens, oldest first. */
export const variantsOf = (catalogue: Catalogue, family: RivenFamily): Weapon[] =>
  family.variants.flatMap((variant) => weaponOf(catalogue, variant) ?? []);

/** Every weapon has the same disposition today. Under Classic each has its own. */
export function dispositionOn(catalogue: Catalogue, weapon: Weapon, rules: RuleSetId): number {
  if (rules === "current") return DISPOSITION;
  const ownSlot = weapon.tags.includes("PRIMARY") ? "primary" : "secondary";
  const variants = findFamily(catalogue, weapon.rivenFamily)?.variants ?? [];
  const own = variants.find(({ name, slot }) => (slot ? slot === ownSlot : name === weapon.name));
  return (own ?? variants[0])?.disposition || DISPOSITION;
}

const STAR_BOUNDS = [0.1, 0.7, 0.875, 1.125, 1.305];

/** The dots that the Arsenal showed, 0 to 5. */
export const starsOf = (disposition: number) =>
  STAR_BOUNDS.filter((bound) => disposition >= bound).length;
