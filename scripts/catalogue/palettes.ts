import { type Availability, COLUMNS, type Palette, ROWS } from "#engine/tools/colour/palette.ts";
import { fromSimplified } from "../chinese.ts";
import { encodeJson } from "./encode.ts";
import { gameName, type RawItem, readPackage, type Translations } from "./package.ts";
import { readTable } from "./tables.ts";

interface RawSkin extends RawItem {
  /** Each is 0x00RRGGBB. */
  hexColours?: { value: string }[];
}

interface PaletteTable {
  skipped: string[];
  names: Record<string, string | undefined>;
  availability: Record<Availability, string[]>;
  platforms: Record<string, Palette["platform"]>;
}

/** Operator skin tones also list colours, but not in a palette's grid. */
function compilePalettes(translations: Translations): Palette[] {
  const table = readTable<PaletteTable>("palettes");
  const kinds = Object.keys(table.availability) as Availability[];
  return readPackage<RawSkin[]>("Skins")
    .filter((raw) => raw.hexColours?.length === ROWS * COLUMNS && !table.skipped.includes(raw.name))
    .map(({ uniqueName, name: rawName, hexColours = [] }) => {
      const name = table.names[rawName] ?? gameName(rawName);
      const { zh, tc } = translations[uniqueName] ?? {};
      const simplified = zh?.name ?? name;
      return {
        id: uniqueName.slice(uniqueName.lastIndexOf("/") + 1),
        names: {
          en: name,
          "zh-CN": simplified,
          "zh-TW": tc?.name ?? name,
          "zh-CY": fromSimplified(simplified, "zh-CY"),
        },
        availability: kinds.find((kind) => table.availability[kind].includes(name)),
        platform: table.platforms[name],
        colours: hexColours.map(({ value }) => `#${value.slice(-6).toLowerCase()}`),
      };
    })
    .sort((one, other) => one.names.en.localeCompare(other.names.en, "en"));
}

export const paletteFiles = (translations: Translations) => ({
  palettes: encodeJson(compilePalettes(translations)),
});
