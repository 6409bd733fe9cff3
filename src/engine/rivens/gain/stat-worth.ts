import { damageFigure } from "#engine/combat/hit/damage.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import type { Effect } from "#engine/model/effects/effects.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { rollableStats } from "../card/riven.ts";
import { withOtherRiven } from "../card/riven-mod.ts";
import { probeRiven, statEffects } from "./probes.ts";
import type { RivenQuestion } from "./question.ts";

interface StatWorth {
  stat: RivenStat;
  gain: number;
}

/** What each buff would add, alone and at an average roll, on the riven of `build`. Best first. */
export function statWorths(question: RivenQuestion, build: WeaponBuild): StatWorth[] {
  const { rivens } = question;
  const figureWith = (effects: Effect[]) =>
    damageFigure(withOtherRiven(build, probeRiven(effects)));
  const blank = figureWith([]);
  return rollableStats(rivens, rivens.families[0])
    .filter(({ canBeBuff }) => canBeBuff)
    .map((stat) => ({ stat, gain: relativeChange(figureWith(statEffects(question, stat)), blank) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
}
