import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import type { Score } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { ELEMENTS } from "#engine/model/effects/damage-types.ts";
import { bestFirst, type Candidate } from "./scout.ts";

/** The first of `found` with each element, if neither `best` nor a better one of them has it. The best come first. */
export function bestByElement(best: WeaponBuild, found: readonly Candidate[], measure: Score) {
  const leaders = new Set(
    ELEMENTS.flatMap((type) => found.find((own) => own.elements().includes(type)) ?? []),
  );
  const shown = new Set(elementsIn(best));
  const newIn = (candidate: Candidate) => candidate.elements().find((type) => !shown.has(type));
  return [...leaders]
    .filter(newIn)
    .map((candidate) => ({ candidate, score: measure(candidate.build()) }))
    .sort(bestFirst)
    .flatMap(({ candidate, score }) => {
      const element = newIn(candidate);
      for (const type of candidate.elements()) shown.add(type);
      return element ? { candidate, score, element } : [];
    });
}
