import type { GameTables } from "./game-tables.ts";

/** A name for a key that the tables lack: its last part, split into words. */
export const madeUp = (key: string) =>
  key.replace(/.*\//, "").replace(/(?<=[a-z])(?=[A-Z\d])|_/g, " ");

/** The English for the game's internal names. */
export function rawNames(tables: GameTables) {
  const from = (table: "nodes" | "missionTypes" | "factions" | "tiers") => (key: string) =>
    tables[table][key]?.value ?? madeUp(key);
  const textOf = (path: string) => {
    const key = path.toLowerCase();
    return tables.texts[key] ?? tables.texts[key.replace("/storeitems", "")];
  };
  return {
    node: from("nodes"),
    missionType: from("missionTypes"),
    faction: from("factions"),
    tier: from("tiers"),
    item: (path: string) => textOf(path)?.value ?? madeUp(path),
    description: (path: string) => textOf(path)?.desc,
    modifier: (key: string) => tables.modifierTypes[key] ?? madeUp(key),
    syndicate: (key: string) => tables.syndicates[key]?.name ?? madeUp(key),
    boss: (key: string) => tables.bosses[key] ?? { name: madeUp(key), faction: "Unknown" },
    usualMission: (node: string) => tables.nodes[node],
  };
}

export type RawNames = ReturnType<typeof rawNames>;
