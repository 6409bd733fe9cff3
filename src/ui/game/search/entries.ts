import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { LucideIcon } from "lucide-react";
import { formatAddress } from "#engine/links/address.ts";
import { addressOfUnit } from "#engine/links/unit-code.ts";
import { usageOf } from "#engine/model/arsenal/listing.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Mod, Weapon } from "#engine/model/catalogue/types.ts";
import type { Unit } from "#engine/model/catalogue/units.ts";
import { modularWeapons } from "#engine/model/items/modular.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import type { GameData } from "../data/load.ts";
import { describeUnit } from "../labels/describe-effects.ts";
import { CATEGORY_LABELS, UNIT_LABELS, unitIcon } from "../labels/game.ts";
import { type Findable, searchable } from "./matching.ts";

export interface Entry extends Findable {
  key: string;
  type: string;
  /** One of the game's symbols by its name, or an icon of the interface. */
  icon: string | LucideIcon;
}

/** Its key is its stored address. */
export interface ItemEntry extends Entry {
  address: string;
}

export const keyOfMod = ({ key }: Mod) => `mod ${key}`;

/** Of several English names, that of the most used counts. */
export function popularityOf({ mostUsed }: Catalogue, ...names: string[]): number {
  const places = names.map((name) => usageOf(mostUsed, name) ?? mostUsed.length);
  return 1 - Math.min(mostUsed.length, ...places) / mostUsed.length;
}

export function weaponEntries({ catalogue, names }: GameData): (ItemEntry & { weapon: Weapon })[] {
  const incarnon = `Incarnon Genesis ${names.item("Incarnon Genesis")}`;
  return [...catalogue.weapons, ...modularWeapons(catalogue.parts)].map((weapon) => {
    const { id, name, category, className, tiers } = weapon;
    const tags = new Set([i18n._(CATEGORY_LABELS[category]), names.term(className)]);
    if (tiers.length > 0) tags.add(t`Incarnon`);
    const translated = { ...names.itemSearch(name), name: names.item(name) };
    return {
      ...searchable(name, translated, [...tags].join(" · ")),
      keywords: `${category} ${className} ${tiers.length > 0 ? incarnon : ""}`,
      popularity: popularityOf(catalogue, name),
      key: id,
      type: t`Weapon`,
      icon: category,
      address: id,
      weapon,
    };
  });
}

export const unitEntries = ({ catalogue, names }: GameData): (ItemEntry & { unit: Unit })[] =>
  catalogue.roster.units.map((unit) => {
    const address = formatAddress(addressOfUnit(unit));
    const translated = names.itemSearch(unit.name);
    // Roar stands for Rhino, but one word of Grave Spirit does not stand for Dagath.
    const others = [...translated.others, ...unit.abilities.filter((own) => !own.includes(" "))];
    return {
      ...searchable(unit.name, { ...translated, others }, describeUnit(unit).join(" · ")),
      keywords: [unit.kind, ...unit.abilities].join(" "),
      popularity: popularityOf(catalogue, unit.name),
      key: address,
      type: i18n._(UNIT_LABELS[unit.kind]),
      icon: unitIcon(unit),
      address,
      unit,
    };
  });

/** A mod is also found by the text of its card, in the player's language and in English. */
export function searchableMod(mod: Mod, { names }: Pick<GameData, "names">): Findable {
  const translated = { ...names.modSearch(mod), name: names.mod(mod) };
  // Players say Merciless and Energize.
  if (isArcane(mod.slot)) translated.others.push(mod.name.replace(/^\S+ /, ""));
  const lines = new Set([...names.lines(mod, mod.maxRank), ...(mod.text.at(-1)?.lines ?? [])]);
  return { ...searchable(mod.name, translated), keywords: [...lines].join(" ") };
}
