/** A question for each of the player's weapons, kept up to date with what they store. */
import { useSnapshot } from "valtio";
import { readInventory } from "#db/player/inventory.ts";
import { readArsenalData } from "#db/sync/player-data.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Use } from "#engine/optimiser/upgrades/list.ts";
import { stageOf, stageOfMods, upgradeQuestionOf } from "#engine/optimiser/upgrades/question.ts";
import { playersFight } from "#ui/game/builds/open-weapon.ts";
import { loadRankingOrNone } from "#ui/game/data/ranking.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { type OwnBuild, readOwnBuilds } from "#ui/game/owning/own-builds.ts";
import type { AskedWeapon } from "#ui/game/owning/upgrades/suggestions.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { ask } from "#workers/jobs/upgrades.ts";

const placeOf = ({ loadout, isEquipped }: OwnBuild): Use =>
  isEquipped ? "equipped" : loadout ? "loadout" : "shelf";

async function readQuestions(catalogue: Catalogue) {
  const [builds, inventory, fight, ranking] = await Promise.all([
    readOwnBuilds(catalogue),
    readInventory(),
    playersFight(catalogue, settings.rules),
    loadRankingOrNone(),
  ]);
  const stage = stageOf(catalogue, inventory);
  const weapons = builds.map((own): AskedWeapon & { use: Use } => {
    const build = withScenario(own.build, { goal: "kill" });
    const question = upgradeQuestionOf(catalogue, build, { inventory, stage, item: own.item });
    const asked = ask(question, own.loadout ? "whole" : "brief");
    return { ...asked, config: own.config, isOwnCopy: true, use: placeOf(own) };
  });
  // After the loadouts' weapons, the strongest are the likeliest to reach the top of the list.
  const turnOf = ({ id, use }: (typeof weapons)[number]) =>
    use === "shelf" ? (ranking[id]?.seconds ?? Number.MAX_VALUE) : 0;
  return {
    weapons: weapons.sort((a, b) => turnOf(a) - turnOf(b)),
    fight,
    stage: stageOfMods(catalogue, inventory),
  };
}

export type Questions = Awaited<ReturnType<typeof readQuestions>>;

/** While a change is read, `questions` are the last ones, and not `isCurrent`. */
export function useQuestions() {
  const { catalogue } = useGame();
  const { rules, burstWindow } = useSnapshot(settings);
  // Opening builds also waits for downloads, which a live query cannot follow. So it only watches.
  const stored = useStored(readArsenalData);
  const { answer, outOfDate, status } = useJob(
    [catalogue, stored, rules, burstWindow],
    typeof stored === "object" ? () => readQuestions(catalogue) : undefined,
  );
  return {
    questions: answer ?? outOfDate,
    isCurrent: answer !== undefined,
    hasFailed: stored === "unavailable" || status === "failed",
  };
}
