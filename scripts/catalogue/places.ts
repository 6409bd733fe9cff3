/** The parts of a drop's place that some source translates: planets, nodes, mission types and syndicates. */

import { nameKey } from "#engine/shared/text.ts";
import { readWorldTable } from "./game-tables.ts";
import { type RawItem, readPackage, type Translations } from "./package.ts";

type Rows = Record<string, { value?: string; name?: string } | undefined>;

const nodes = readPackage<(RawItem & { systemName: string })[]>("Node");

function worldPairs(file: string, language: string) {
  const translated = readWorldTable<Rows>(file, language) ?? {};
  return Object.entries(readWorldTable<Rows>(file, "") ?? {}).map(([id, row]) => [
    row?.value ?? row?.name,
    translated[id]?.value ?? translated[id]?.name,
  ]);
}

/** By `nameKey` of the English. `convert` rewrites WFCD's one Chinese table in the client's script. */
export function placeNames(
  code: string,
  translations: Translations,
  convert: (text: string) => string,
): Record<string, string> {
  const pairs = [
    ...["syndicatesData", "missionTypes"]
      .flatMap((file) => worldPairs(file, code === "tc" ? "zh" : code))
      .map(([english, translated]) => [english, translated && convert(translated)]),
    ...nodes.flatMap(({ uniqueName, name, systemName }) => {
      const own = translations[uniqueName]?.[code];
      return [
        [name, own?.name],
        [systemName, own?.systemName],
      ];
    }),
  ];
  return Object.fromEntries(
    pairs.flatMap(([english, translated]) =>
      english && translated && english !== translated ? [[nameKey(english), translated]] : [],
    ),
  );
}
