import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Offer } from "#engine/world/world-state.ts";

type Table<Row = { value: string }> = Record<string, Row | undefined>;

/** What the game's internal names stand for. */
export interface GameTables {
  nodes: Table<{ value: string; enemy?: string; type?: string }>;
  missionTypes: Table;
  factions: Table;
  tiers: Table;
  syndicates: Table<{ name: string }>;
  modifierTypes: Table<string>;
  bosses: Table<{ name: string; faction: string }>;
  steelPath: { rotation: Offer[]; evergreen: Offer[] };
  /** By path in lower case. */
  texts: Table<{ value: string; desc?: string }>;
}

/** The build leaves them in the site, so that the server needs no game data package. */
export const GAME_TABLES_PATH = "data/game-tables.json";

export const loadGameTables = (siteDirectory: string): GameTables =>
  JSON.parse(readFileSync(join(siteDirectory, GAME_TABLES_PATH), "utf8"));
