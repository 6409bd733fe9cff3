/** Made-up rivens, with which the searches find out what a stat does for a weapon. */

import { makeMod } from "#engine/model/catalogue/defaults.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import type { Effect } from "#engine/model/effects/effects.ts";
import { MAX_RANK, ROLL } from "../card/riven.ts";
import { effectsOf, RIVEN_KEY } from "../card/riven-mod.ts";
import { averageValue } from "../card/values.ts";
import type { RivenQuestion } from "./question.ts";

export const probeRiven = (effects: Effect[], key = RIVEN_KEY) =>
  makeMod({ key, name: "", rarity: "riven", effects });

/** One stat's effects on the question's weapon, at max rank. */
export function statEffects(
  { rivens, disposition }: RivenQuestion,
  stat: RivenStat,
  { isCurse = false, buffCount = 3, cursed = true, roll = 1 } = {},
): Effect[] {
  const { rivenClass } = rivens.families[0];
  const scale = { rivenClass, disposition, rank: MAX_RANK, buffCount, cursed };
  return effectsOf(stat, roll * averageValue(stat, scale, isCurse));
}

/** The same in the layout where the stat is strongest. */
export const strongestEffects = (
  question: RivenQuestion,
  stat: RivenStat,
  isCurse: boolean,
  roll: number = ROLL.max,
) => statEffects(question, stat, { isCurse, buffCount: isCurse ? 3 : 2, roll });
