/** Loaded when the search box is first used, so that the first screen needs none of it. */

import { readOpened } from "#db/local/opened.ts";
import { loadGameData } from "#ui/game/data/load.ts";
import { loadRankingOrNone } from "#ui/game/data/ranking.ts";
import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { createSearch, type GameIndex, indexGame } from "./global-search.ts";
import { readOwn } from "./own-results.ts";

export { ResultList } from "./result-list.tsx";

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

let index: GameIndex | undefined;

/** With the player's things as they are now. */
export async function loadSearch() {
  const [game, world, ranking, own] = await Promise.all([
    loadGameData(),
    loadWorldNames(),
    // It only breaks ties.
    loadRankingOrNone(),
    readOrSkip(readOwn),
  ]);
  if (index?.game !== game) index = await indexGame(game, ranking, nextTask);
  return createSearch(index, { ...settings, own, opened: readOpened() }, world.name);
}
