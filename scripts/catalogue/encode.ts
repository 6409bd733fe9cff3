/** Encodes by reflection, so that the app's generated code needs to hold only the decoder. */
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";
import type { CatalogueData } from "#engine/model/catalogue/catalogue.ts";
import { CATALOGUE_FORMAT } from "#engine/model/catalogue/codec.ts";
import type { Names } from "#engine/model/catalogue/names.ts";
import { nameKey } from "#engine/shared/text.ts";

const schema = protobuf.loadSync(
  fileURLToPath(new URL("../../data/catalogue.proto", import.meta.url)),
);

function encode(typeName: string, data: object): Uint8Array {
  const type = schema.lookupType(`voidsmith.${typeName}`);
  return type.encode(type.fromObject(data)).finish();
}

export const encodeCatalogue = (data: CatalogueData) =>
  encode("Catalogue", {
    ...data,
    format: CATALOGUE_FORMAT,
    bestiary: encode("Bestiary", data.bestiary),
    buffs: data.buffs.map((buff) => encode("Buff", buff)),
    parts: {
      ...data.parts,
      kitgunForms: data.parts.kitgunForms.map((form) => encode("KitgunForm", form)),
    },
    rivens: encode("Rivens", data.rivens),
    roster: encode("Roster", data.roster),
    loadoutEffects: JSON.stringify(data.loadoutEffects),
    weapons: data.weapons.map((weapon) => ({
      key: nameKey(weapon.id),
      item: encode("Weapon", weapon),
    })),
    mods: data.mods.map((mod) => ({ key: mod.key, item: encode("Mod", mod) })),
  });

export const encodeNames = (names: Names) =>
  encode("Names", { ...names, format: CATALOGUE_FORMAT });

export const encodeJson = (data: object): Uint8Array => Buffer.from(JSON.stringify(data));
