/** WFCD's tables of the game's internal names, read as plain JSON: its module needs a newer Node. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { GAME_TABLES_PATH, type GameTables } from "../../src/server/feeds/game-tables.ts";

const PACKAGE = dirname(createRequire(import.meta.url).resolve("warframe-worldstate-data"));

/** Undefined for a language that the package lacks. */
export function readWorldTable<Table>(file: string, language: string): Table | undefined {
  const path = join(PACKAGE, "data", language, `${file}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

export function readGameTables(language: "" | "zh" = ""): GameTables {
  const read = (file: string) =>
    JSON.parse(readFileSync(join(PACKAGE, "data", language, `${file}.json`), "utf8"));
  const { modifierTypes, bosses } = read("sortieData");
  const texts = Object.entries<GameTables["texts"][string]>(read("languages"));
  return {
    nodes: read("solNodes"),
    missionTypes: read("missionTypes"),
    factions: read("factionsData"),
    tiers: read("fissureModifiers"),
    syndicates: read("syndicatesData"),
    steelPath: read("steelPath"),
    modifierTypes,
    bosses,
    texts: Object.fromEntries(texts.map(([path, text]) => [path.toLowerCase(), text])),
  };
}

export const writeGameTables = (site: URL) =>
  writeFileSync(new URL(GAME_TABLES_PATH, site), JSON.stringify(readGameTables()));
