import { damageFigure } from "#engine/combat/hit/damage.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { MAX_RANK, rollableStats } from "../card/riven.ts";
import { effectsOf, withOtherRiven } from "../card/riven-mod.ts";
import { averageValue } from "../card/values.ts";
import type { RivenQuestion } from "./question.ts";

interface StatWorth {
  stat: RivenStat;
  gain: number;
}

/** What each buff would add, alone and at an average roll, on the riven of `build`. Best first. */
export function statWorths(
  { rivens, disposition }: RivenQuestion,
  build: WeaponBuild,
): StatWorth[] {
  const [family] = rivens.families;
  const riven = equippedIn(build.slots).find(({ mod }) => mod.rivenCode)?.mod;
  if (!riven) return [];
  const { rivenClass } = family;
  const scale = { rivenClass, disposition, rank: MAX_RANK, buffCount: 3, cursed: true };
  const blank = damageFigure(withOtherRiven(build, { ...riven, effects: [] }));
  return rollableStats(rivens, family)
    .filter(({ canBeBuff }) => canBeBuff)
    .map((stat) => {
      const effects = effectsOf(stat, averageValue(stat, scale, false));
      return {
        stat,
        gain: relativeChange(damageFigure(withOtherRiven(build, { ...riven, effects })), blank),
      };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
}
