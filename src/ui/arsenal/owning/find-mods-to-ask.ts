import { rankedBuildOf } from "#engine/links/ranking.ts";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import { ascending, usageOf } from "#engine/model/arsenal/listing.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { idOf } from "#engine/model/catalogue/defaults.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { type ModToAsk, modsToAsk, stakesQuestion } from "#engine/optimiser/weapon/stakes.ts";
import { openBuild } from "#ui/game/builds/open-weapon.ts";
import { loadRankingOrNone } from "#ui/game/data/ranking.ts";
import { readOwnBuilds } from "#ui/game/owning/own-builds.ts";
import type { JobControl } from "#workers/bridge.ts";
import { optimiserPool } from "#workers/jobs/optimiser.ts";

const WEAPONS_A_ROUND = 3;
/** Weapons share most of their mods, so a third round would add waiting and few questions. */
const CARDS_BY_ROUND = [20, 10];

/** The player's own, the most used first. Failing those, the most used primary, secondary and melee weapon. */
async function weaponsToMeasure(catalogue: Catalogue): Promise<WeaponBuild[]> {
  const usage = ({ weapon }: WeaponBuild) => usageOf(catalogue.mostUsed, weapon.name);
  const own = (await readOwnBuilds(catalogue))
    .filter(({ build }) => !whyNotFillable(build))
    .sort(
      (a, b) =>
        Number(!a.loadout) - Number(!b.loadout) || ascending(usage(a.build), usage(b.build)),
    );
  if (own.length > 0) return own.map(({ build }) => build);
  const opened = await Promise.all(
    catalogue.mostUsed.slice(0, WEAPONS_A_ROUND).map((name) => openBuild(catalogue, idOf(name))),
  );
  return opened.flatMap((result) => (result.ok ? result.value.build : []));
}

export interface Asking {
  cards: ModToAsk[];
  /** The share of the weapons that are measured. */
  done: number;
}

/** The cards of the first weapons are reported at once. Those of the others follow them, so that none moves. */
export async function findModsToAsk(
  catalogue: Catalogue,
  inventory: Inventory,
  { signal, report }: JobControl<Asking>,
): Promise<Asking> {
  const [builds, ranking] = await Promise.all([
    weaponsToMeasure(catalogue),
    // Its builds only save time.
    loadRankingOrNone(),
  ]);
  let cards: ModToAsk[] = [];
  let measured = 0;

  async function measure(build: WeaponBuild) {
    const known = rankedBuildOf(catalogue, ranking, build.weapon.id);
    const question = stakesQuestion(catalogue, build, inventory);
    const stakes = await optimiserPool.run((api) => api.stakesIn(question, known), signal);
    report({ cards, done: ++measured / builds.length });
    return stakes;
  }

  for (const [round, most] of CARDS_BY_ROUND.entries()) {
    const weapons = builds.slice(round * WEAPONS_A_ROUND, (round + 1) * WEAPONS_A_ROUND);
    const found = modsToAsk(catalogue, (await Promise.all(weapons.map(measure))).flat());
    const unasked = found.filter(({ mod }) => !cards.some((card) => card.mod === mod));
    cards = [...cards, ...unasked.slice(0, most)];
    report({ cards, done: measured / builds.length });
  }
  return { cards, done: 1 };
}
