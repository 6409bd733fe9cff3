import type { RivenStat } from "../catalogue/rivens.ts";
import { equippedIn } from "../loadout/loadout.ts";
import { relativeChange } from "../numbers.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { damageFigure } from "../weapon/damage.ts";
import type { Trial } from "./gain.ts";
import { MAX_RANK, rollableStats } from "./riven.ts";
import { effectsOf, withOtherRiven } from "./riven-mod.ts";
import { averageValue } from "./values.ts";

interface StatWorth {
  stat: RivenStat;
  gain: number;
}

/** What each buff would add, alone and at an average roll, on the riven of `build`. Best first. */
export function statWorths({ rivens, disposition }: Trial, build: WeaponBuild): StatWorth[] {
  const [family] = rivens.families;
  const riven = equippedIn(build.loadout).find(({ mod }) => mod.rivenCode)?.mod;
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
