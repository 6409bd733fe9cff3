import type { Ranking } from "#engine/links/ranking.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "./data-file.ts";

/** Kept answers are filed under it. The ranking's file changes whenever a rule of the game changes a kill time. */
export const RULES_VERSION = `${DATA_FILES.catalogue} ${import.meta.env.RANKING_FILE}`;

let ranking: Promise<Ranking> | undefined;

/** In the default fight, with all mods and no loadout. */
export function loadRanking(): Promise<Ranking> {
  ranking ??= loadGameFile("ranking", decodeJson<Ranking>);
  return ranking;
}

/** For work that the ranking only starts or orders, and that goes on without it. */
export const loadRankingOrNone = () => loadRanking().catch((): Ranking => ({}));
