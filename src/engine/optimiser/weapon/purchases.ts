/** "Get next": ranks the mods that the player lacks, by the gain after re-modding around each. */
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type Equipped, equippedIn } from "#engine/model/slots/slots.ts";
import { LEAST_CHANGE, relativeChange } from "#engine/shared/numbers.ts";
import type { Question } from "../search/question.ts";
import { finished, withStaplesIn } from "./advice.ts";
import { bestFirst, Scout } from "./scout.ts";

/** A simulated gain under this may be luck. */
const LEAST_TIMED_GAIN = 0.02;

export interface Purchase {
  item: Equipped;
  /** Null where the player has none. */
  ownedRank: number | null;
  score: number;
  gain: number;
}

function bestNear(question: Question, build: WeaponBuild): WeaponBuild | undefined {
  const [found] = new Scout(withStaplesIn(question)).near(build);
  return found && finished(question, found.build());
}

/** `best` answers `question`, and `ideal` is the same question for a player who owns everything. */
export function findPurchases(
  question: Question,
  ideal: Question,
  best: WeaponBuild,
  onProgress?: (done: number) => void,
): Purchase[] {
  const rankOf = ({ mod }: Equipped) =>
    question.owned.find((own) => own.mod.key === mod.key)?.rank ?? null;
  const wanted = ideal.owned.filter((item) => rankOf(item) !== item.rank);
  const before = scoreOf(best);
  const least = best.scenario.goal === "kill" ? LEAST_TIMED_GAIN : LEAST_CHANGE;

  return wanted
    .flatMap((item, index) => {
      onProgress?.(index / wanted.length);
      const owned = [...question.owned.filter(({ mod }) => mod.key !== item.mod.key), item];
      const slot = best.weapon.slots.findIndex(({ kind }) => kind === "stance");
      // A stance is a variant of its own, which the search would not leave by itself.
      const isStance = item.mod.slot === "stance" && !question.build.slots[slot];
      const from = isStance ? { ...best, slots: best.slots.with(slot, item) } : best;
      const build = bestNear({ ...question, owned }, from);
      const isUsed = ({ mod, rank }: Equipped) =>
        mod.key === item.mod.key && rank > (rankOf(item) ?? -1);
      if (!build || !equippedIn(build.slots).some(isUsed)) return [];
      const score = scoreOf(build);
      return { item, ownedRank: rankOf(item), score, gain: relativeChange(score, before) };
    })
    .filter(({ gain }) => gain >= least)
    .sort(bestFirst);
}
