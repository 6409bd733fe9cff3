import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import { unitHostOf } from "#engine/model/builds/unit-build.ts";
import { purposeOf } from "#engine/model/builds/unit-purposes.ts";
import { killRatesOf, timedWeaponsOf } from "#engine/optimiser/frame/kill-rate.ts";
import { ownedForUnits } from "#engine/optimiser/frame/question.ts";
import { shortfallsOf } from "#engine/optimiser/frame/shortfalls.ts";
import { weaponGainsOf } from "#engine/optimiser/frame/weapon-gains.ts";
import { estimatesOf } from "#ui/game/builds/scores.ts";
import { storedAddressOf } from "#ui/game/builds/stored.ts";
import type { GameNames } from "#ui/game/data/names.ts";
import { loadInventory } from "#ui/game/data/use-inventory.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { unitFillWorker } from "#workers/jobs/bridges.ts";
import { obstacleIn } from "../../common/auto-fill/obstacles.ts";
import type { Filler } from "../../common/auto-fill/use-auto-fill.ts";
import { describeShortfall } from "../purpose/describe-shortfall.ts";
import { goalOf, type Surroundings } from "../purpose/goal.ts";
import { FIGURE_FILLER } from "./filler.ts";

/** Fills for the build's purpose, or for its lone figure if it has none. */
export const unitFillerIn = (surroundings: Surroundings, names: GameNames): Filler<UnitBuild> => ({
  ...FIGURE_FILLER,

  whenLoaded: async () => unitFillerIn((await surroundings.loaded?.()) ?? surroundings, names),

  contextOf(build) {
    const { purpose, terms, armoury } = goalOf(surroundings, build);
    if (!purpose) return "";
    if (!armoury) return JSON.stringify([purpose, terms]);
    const { loadout, edits } = armoury;
    // Without what the frame adds to them, or the answer would outdate itself.
    const gear = [...timedWeaponsOf(loadout), loadout.companion].map(
      (own) => own && storedAddressOf(own),
    );
    return JSON.stringify([purpose, terms, gear, loadout.switches, loadout.primer, edits]);
  },

  obstacleTo: (question) =>
    purposeOf(question.build)
      ? obstacleIn(unitHostOf(question.build), question)
      : FIGURE_FILLER.obstacleTo(question),

  async fill(question, onBuild, signal) {
    const { purpose, terms, armoury } = goalOf(surroundings, question.build);
    if (!purpose) return FIGURE_FILLER.fill(question, onBuild, signal);
    const weapons =
      armoury &&
      (await weaponGainsOf(question, purpose, (frames) =>
        killRatesOf(armoury, frames, estimatesOf),
      ));
    const { best, isProven } = await unitFillWorker.run(
      (api) => api.fillForPurpose(question, { purpose, terms, weapons }),
      signal,
    );
    if (best) {
      // The notes on a build are below its slots, out of sight on a phone.
      const owned = ownedForUnits(surroundings.catalogue, await loadInventory());
      const unmet = shortfallsOf(surroundings.catalogue, best.build, owned).filter(
        ({ kind }) => kind !== "empty",
      );
      if (unmet.length > 0 && !signal.aborted)
        showToast({ text: unmet.map((own) => describeShortfall(own, names)).join(" ") });
    }
    const { formaBudget } = question.build.constraints;
    // A purpose bends to anything but a budget that the pinned mods already break.
    const conflict =
      best || formaBudget === null ? [] : [{ kind: "forma" as const, budget: formaBudget }];
    return { best: best?.build, isProven, byElement: [], byCrowd: [], conflict };
  },
});
