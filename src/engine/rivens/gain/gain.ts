/** What a riven really adds: the best build with it against the best without. */

import { damageFigure } from "#engine/combat/hit/damage.ts";
import { damageGoalsFor } from "#engine/model/builds/weapon-goals.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { modsIn } from "#engine/model/slots/slots.ts";
import { LEAST_CHANGE, relativeChange } from "#engine/shared/numbers.ts";
import { MAX_RANK, type Riven } from "../card/riven.ts";
import { effectsOf, rivenAsMod, withOtherRiven } from "../card/riven-mod.ts";
import { cardLines } from "../card/values.ts";
import { type Best, bestBuild, bestBuildWith, directionsOf } from "./best-build.ts";
import type { RivenQuestion } from "./question.ts";

/** Curses that may change no damage figure, but that hurt in some fights. */
const FELT_ELSEWHERE = [
  "vsGrineer",
  "vsCorpus",
  "vsInfested",
  "statusChance",
  "statusDuration",
  "range",
  "comboDuration",
  "comboGainChance",
];

export interface CurseEffect {
  /** `situational` costs nothing here, but does with another goal or enemy. */
  kind: "harmless" | "situational" | "harmful" | "helpful";
  /** Against the best build with the same buffs and no curse. */
  change: number;
}

export interface RivenGain {
  /** Negative where the riven is worse than the mod that it displaces. */
  gain: number;
  with: Best;
  without: Best;
  /** The mods that the best build loses, and those that it takes in beside the riven. */
  displaced: Mod[];
  added: Mod[];
  curse?: CurseEffect;
}

const modsOf = ({ build }: Best) => modsIn(build.slots);

const onlyIn = (own: Best, other: Best) =>
  modsOf(own).filter((mod) => !mod.rivenCode && !modsOf(other).some(({ key }) => key === mod.key));

function curseEffect(question: RivenQuestion, riven: Riven, cursed: Best): CurseEffect | undefined {
  if (!riven.curse) return undefined;
  const { rivens, disposition } = question;
  // The curse is set to 0 instead of removed, because removing it would also weaken the buffs.
  const lifted = rivenAsMod(
    question,
    { ...riven, curse: { ...riven.curse, roll: 0 } },
    disposition,
  );
  const lines = cardLines(rivens, riven, { rank: MAX_RANK, disposition });
  const directions = directionsOf(
    question,
    lines.map(({ stat, value }) => effectsOf(stat, value)),
  );
  const uncursed = directions.at(-1) === "ignored" ? cursed : bestBuild(question, lifted);
  const change = relativeChange(cursed.value, uncursed?.value ?? 0);
  if (Math.abs(change) >= LEAST_CHANGE) return { kind: change < 0 ? "harmful" : "helpful", change };

  const { build } = cursed;
  const liftedBuild = withOtherRiven(build, lifted);
  const lowersAnotherGoal = damageGoalsFor(build.weapon, build.mode).some(
    (goal) =>
      relativeChange(damageFigure(build, goal), damageFigure(liftedBuild, goal)) <= -LEAST_CHANGE,
  );
  const isFelt = lowersAnotherGoal || FELT_ELSEWHERE.includes(riven.curse.stat);
  return { kind: isFelt ? "situational" : "harmless", change };
}

/** At rank 8, whatever the riven's own. Undefined where the weapon's damage is unknown. */
export function rivenGain(
  question: RivenQuestion,
  riven: Riven,
  without = bestBuild(question),
): RivenGain | undefined {
  const best = without && bestBuildWith(question, riven);
  if (!best) return undefined;
  return {
    gain: relativeChange(best.value, without.value),
    with: best,
    without,
    displaced: onlyIn(without, best),
    added: onlyIn(best, without),
    curse: curseEffect(question, riven, best),
  };
}

/** A smaller lead than this could come from the rounding of the printed values. */
const TOO_CLOSE = 0.002;

/** Of two or more cards for one weapon, the one to keep and its lead over the next. */
export function verdictOf(gains: readonly number[]) {
  const [best, next] = gains.toSorted((a, b) => b - a);
  const lead = relativeChange(1 + best, 1 + next);
  return { keep: lead < TOO_CLOSE ? undefined : gains.indexOf(best), lead };
}
