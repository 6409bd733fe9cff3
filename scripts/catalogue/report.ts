import type { CatalogueData } from "#engine/model/catalogue/catalogue.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { Sources } from "./compile.ts";
import { isArcaneRow, isWeaponMod } from "./mods.ts";
import { newerItemNames } from "./newer-items.ts";
import { tables } from "./tables.ts";

interface UncountedLine {
  mod: Mod;
  line: string;
}

/** The lines of weapon mods and weapon arcanes that are not counted, or only in part. */
export function uncountedLines(sources: Sources, catalogue: CatalogueData): UncountedLine[] {
  return catalogue.mods.flatMap((mod, index) => {
    const raw = sources.mods[index];
    const isForWeapons =
      isWeaponMod(raw) || (isArcaneRow(raw) && !/^(Warframe|Operator)/.test(raw.type));
    const lines = isForWeapons ? (mod.text.at(-1)?.lines ?? []) : [];
    return lines.flatMap((line, position) =>
      mod.coverage[position] === "counted" ? [] : { mod, line: line.replace(/\n/g, " ") },
    );
  });
}

const section = (title: string, lines: string[]) =>
  lines.length === 0 ? [] : ["", `${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)];

export function fullReport(sources: Sources, catalogue: CatalogueData, added: string[]): string {
  const names = new Set(
    catalogue.weapons.flatMap(({ modes }) =>
      modes.flatMap(({ attacks }) => attacks.map(({ name }) => name)),
    ),
  );
  const newer = newerItemNames();
  return [
    ...section("New items", added),
    ...section("Not in the package yet, so taken from data/newer-items.json", newer.used),
    ...section("Now in the package: delete them from data/newer-items.json", newer.replaced),
    ...section(
      "Left out until data/weapons.json has their row",
      sources.weapons
        .filter(({ raw }) => !tables.weapons[raw.uniqueName])
        .map(({ raw }) => `${raw.name} ${raw.uniqueName}`),
    ),
    ...section(
      "Attack names missing from data/terms.json",
      [...names].filter((name) => !tables.terms[name]),
    ),
    ...section(
      "Lines not counted",
      uncountedLines(sources, catalogue).map(({ mod, line }) => `${mod.name}: ${line}`),
    ),
  ].join("\n");
}
