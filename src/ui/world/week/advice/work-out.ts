/** The slow part of This week: it needs the catalogue, and two searches for each adapter. */
import { keepFeed, readFeed, type WeekAdvice } from "#db/caches/feeds.ts";
import { readInventory } from "#db/player/inventory.ts";
import { listOwnedItems } from "#db/player/items.ts";
import { rankedBuildOf } from "#engine/links/ranking.ts";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import {
  adapterOffer,
  rankAdapters,
  rankFrames,
  sortWares,
} from "#engine/model/arsenal/on-offer.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { stageOf, upgradeQuestionOf } from "#engine/optimiser/upgrades/question.ts";
import type { Trader } from "#engine/world/world-state.ts";
import { KEEPING_WEAPONS } from "#ui/game/builds/open-weapon.ts";
import { openAt } from "#ui/game/builds/stored.ts";
import { loadGameData } from "#ui/game/data/load.ts";
import { loadRankingOrNone, RULES_VERSION } from "#ui/game/data/ranking.ts";
import { type OwnBuild, readOwnBuilds } from "#ui/game/owning/own-builds.ts";
import { optimiserPool } from "#workers/jobs/optimiser.ts";
import { textOf } from "#workers/jobs/upgrade-answers.ts";
import { withGoods } from "./goods.ts";

export interface Offers {
  frames: string[];
  adapters: string[];
  baro?: Trader;
  varzia?: Trader;
  weighsAdapters: boolean;
}

/** About the weapon as the player has it, or would get it, but with no Genesis. */
async function questionAbout(
  catalogue: Catalogue,
  id: string,
  builds: OwnBuild[],
  inventory: Inventory,
) {
  let build = builds.find((own) => own.build.weapon.id === id)?.build;
  if (!build) {
    const opened = await openAt(catalogue, KEEPING_WEAPONS, id);
    if (!opened.ok) return undefined;
    build = opened.value.build;
  }
  return upgradeQuestionOf(catalogue, withScenario(build, { goal: "kill" }), {
    inventory,
    stage: stageOf(catalogue, inventory),
    item: { id, isOwned: true, hasIncarnon: false },
  });
}

/** Keeps each part as it is found, so that leaving the page loses at most one adapter's searches. */
export async function workOutAdvice(
  offers: Offers,
  question: string,
  signal: AbortSignal,
): Promise<void> {
  const [{ catalogue }, ranking, inventory, owned, kept] = await Promise.all([
    loadGameData(),
    loadRankingOrNone(),
    readInventory(),
    listOwnedItems(),
    readFeed("weekAdvice"),
  ]);
  const items = new Map(owned.map((item) => [item.id, item]));
  const shop = async (trader?: Trader) =>
    trader && {
      expiry: trader.expiry,
      ...sortWares(await withGoods(trader.inventory), inventory, items),
    };
  const [baro, varzia] = await Promise.all([shop(offers.baro), shop(offers.varzia)]);
  const builds = offers.weighsAdapters ? await readOwnBuilds(catalogue) : [];

  const searches = await Promise.all(
    offers.adapters.map(async (family) => {
      const offer = adapterOffer(catalogue, family, items, (id) => ranking[id]?.seconds);
      const id = offers.weighsAdapters && offer.status !== "installed" && offer.weapon?.id;
      const asked = id ? await questionAbout(catalogue, id, builds, inventory) : undefined;
      const text = asked && `${RULES_VERSION} ${textOf(asked)}`;
      const known = text ? kept?.adapters.find((own) => own.question === text) : undefined;
      const found: WeekAdvice["adapters"][number] = { ...known, ...offer };
      return { found, text, asked: known ? undefined : asked };
    }),
  );
  const advice: WeekAdvice = {
    stage: stageOf(catalogue, inventory),
    frames: rankFrames(catalogue, offers.frames, items),
    adapters: rankAdapters(searches.map(({ found }) => found)),
    baro: baro && { expiry: baro.expiry, count: baro.lacking.length, ducats: baro.ducats },
    varzia: varzia && {
      expiry: varzia.expiry,
      frames: [...varzia.lacking, ...varzia.owned].flatMap(({ good }) =>
        "itemId" in good && good.isFrame ? good.name : [],
      ),
    },
  };
  function keep(found: WeekAdvice) {
    signal.throwIfAborted();
    return keepFeed("weekAdvice", found);
  }

  // One at a time, which leaves workers for whatever else the page asks.
  for (const { found, text, asked } of searches) {
    if (!asked) continue;
    await keep(advice);
    const ranked = rankedBuildOf(catalogue, ranking, asked.build.weapon.id);
    found.scores = await optimiserPool.run((api) => api.weighGenesis(asked, ranked));
    found.question = text;
  }
  await keep({ ...advice, question, adapters: rankAdapters(advice.adapters) });
}
