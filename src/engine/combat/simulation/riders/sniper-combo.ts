import { sniperComboHits } from "#engine/model/items/counters.ts";
import { toMicroseconds } from "../../rules/common/rule-set.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/** One hit is lost for each such time without one. */
const IDLE_SECONDS = 2;

/** Each pellet on each enemy counts, and the hit that reaches a step already gets it. */
export function sniperCombo({ stacks, agenda, build }: Battle): Rider | undefined {
  const [bonus] = stacks.following("sniperCombo");
  if (!bonus) return undefined;
  const { levels, preset } = build.scenario;
  // The combo is built only through the scope.
  if ((levels.zoomed ?? Number(preset !== "none")) === 0) return undefined;
  const { weapon } = build;
  const idle = toMicroseconds(IDLE_SECONDS);
  let [hits, lastHitAt] = [0, 0];
  return {
    reset() {
      hits = lastHitAt = 0;
    },
    onMiss() {
      hits = Math.max(0, hits - 1);
    },
    beforeHit({ by }) {
      if (by !== "aimed" && by !== "pierced") return;
      hits = Math.max(0, hits - Math.floor((agenda.now - lastHitAt) / idle)) + 1;
      lastHitAt = agenda.now;
      let step = 0;
      while (
        step < bonus.earned.maxStacks &&
        hits >= sniperComboHits(weapon.sniperComboHits, step + 1)
      )
        step++;
      bonus.set(step);
    },
  };
}
