import { useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { subscribe } from "valtio";
import { ownedOf } from "#engine/inventory/inventory.ts";
import {
  type FillProblem,
  fillRequest,
  provenFill,
  whyNotFillable,
} from "#engine/optimiser/auto-fill.ts";
import { type WeaponBuild, withoutMods } from "#engine/weapon/build.ts";
import { solverFor, warmUpOptimiser } from "#workers/optimiser.ts";
import { showToast } from "../../components/toasts.tsx";
import { useGame } from "../../game/use-game.ts";
import { loadInventory } from "../../inventory/use-inventory.ts";
import { useSearch } from "../../optimiser/use-search.ts";
import { type Step, useEditor } from "./editor.ts";

/** Late enough to stay out of the first paint's way. */
const WARM_UP_MILLISECONDS = 1000;

export function useAutoFill() {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { history, build } = useEditor();
  const search = useSearch();
  const [done, setDone] = useState(0);
  const isFull = build.loadout.every(
    (item, slot) => item || build.weapon.slots[slot].kind !== "mod",
  );

  useEffect(() => {
    const timer = setTimeout(warmUpOptimiser, WARM_UP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);

  function explain(problem: FillProblem): void {
    const texts = {
      conflict: t`Remove the marked mods first: the game would not allow this build.`,
      unknownDamage: t`This mode's damage is unknown. Enter it under Base stats first.`,
      noFreeSlot: t`There is no free slot to fill.`,
    };
    showToast({ tone: "bad", text: texts[problem] });
  }

  async function start(): Promise<void> {
    const from = isFull ? withoutMods(build) : build;
    const refused = whyNotFillable(from);
    if (refused) return explain(refused);

    setDone(0);
    await search.start(async (controller) => {
      let shown = build;
      function show(next: WeaponBuild, fill: Step["fill"]): void {
        if (controller.signal.aborted) return;
        shown = { ...from, loadout: next.loadout };
        history.push({ build: shown, fill }, controller);
      }
      // Any edit of the player's own makes the search pointless.
      controller.signal.addEventListener(
        "abort",
        subscribe(history.state, () => history.present().build !== shown && controller.abort()),
      );

      const request = fillRequest(from, ownedOf(await loadInventory(), catalogue.mods));
      const standing = await solverFor(controller.signal).solve(
        request,
        ({ best, done: share }) => {
          if (best) show(best.build, "unproven");
          setDone(share);
        },
      );
      show(standing.best?.build ?? from, provenFill(request, standing));
    });
  }

  return { ...search, isFull, done, start };
}
