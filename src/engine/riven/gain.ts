/** What a riven really adds: the best build with it against the best without. */

import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Rivens } from "../catalogue/rivens.ts";
import type { Mod } from "../catalogue/types.ts";
import type { Inventory } from "../inventory/inventory.ts";
import { modsIn } from "../loadout/loadout.ts";
import { LEAST_CHANGE, relativeChange } from "../numbers.ts";
import { type WeaponBuild, withScenario } from "../weapon/build.ts";
import { damageFigure } from "../weapon/damage.ts";
import { damageGoalsFor } from "../weapon/goals.ts";
import { type Assumed, baselineOf } from "./baseline.ts";
import { type Bench, type Best, benchOf, bestBuild, directionsOf } from "./best-build.ts";
import { dispositionOn, findFamily } from "./families.ts";
import { MAX_RANK, type Riven } from "./riven.ts";
import { effectsOf, rivenAsMod, withOtherRiven } from "./riven-mod.ts";
import { cardLines } from "./values.ts";

/** Curses that a figure may not show but that a player will meet in some fight. */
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

export interface Trial extends Bench {
  /** With no family but the weapon's own, since it is copied to a worker. */
  rivens: Rivens;
  /** Of the baseline's weapon, under its rules. */
  disposition: number;
}

/** `build` gives the weapon, and its mode, perks, arcanes and buffs. */
export function trialOf(
  catalogue: Catalogue,
  build: WeaponBuild,
  assumed: Assumed,
  inventory: Inventory,
): Trial {
  const family = findFamily(catalogue, build.weapon.rivenFamily);
  return {
    ...benchOf(catalogue, baselineOf(catalogue, build, assumed), inventory),
    rivens: { ...catalogue.rivens, families: family ? [family] : [] },
    disposition: dispositionOn(catalogue, build.weapon, assumed.rules),
  };
}

/** The same trial by how soon its enemy dies, if it has one. */
export function timedTrial(trial: Trial): Trial {
  const { baseline } = trial;
  return baseline.scenario.enemies.length > 0
    ? { ...trial, baseline: withScenario(baseline, { goal: "kill" }) }
    : trial;
}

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

const modsOf = ({ build }: Best) => modsIn(build.loadout);

const onlyIn = (own: Best, other: Best) =>
  modsOf(own).filter((mod) => !mod.rivenCode && !modsOf(other).some(({ key }) => key === mod.key));

function curseEffect(trial: Trial, riven: Riven, cursed: Best): CurseEffect | undefined {
  if (!riven.curse) return undefined;
  // A curse of no strength, since without one the buffs would be weaker too.
  const lifted = rivenAsMod(
    trial,
    { ...riven, curse: { ...riven.curse, roll: 0 } },
    trial.disposition,
  );
  const lines = cardLines(trial.rivens, riven, { rank: MAX_RANK, disposition: trial.disposition });
  const directions = directionsOf(
    trial,
    lines.map(({ stat, value }) => effectsOf(stat, value)),
  );
  const uncursed = directions.at(-1) === "ignored" ? cursed : bestBuild(trial, lifted);
  const change = relativeChange(cursed.value, uncursed?.value ?? 0);
  if (Math.abs(change) >= LEAST_CHANGE) return { kind: change < 0 ? "harmful" : "helpful", change };

  const { build } = cursed;
  const lowersAnotherGoal = damageGoalsFor(build.weapon, build.mode).some(
    (goal) =>
      relativeChange(
        damageFigure(build, goal),
        damageFigure(withOtherRiven(build, lifted), goal),
      ) <= -LEAST_CHANGE,
  );
  const isFelt = lowersAnotherGoal || FELT_ELSEWHERE.includes(riven.curse.stat);
  return { kind: isFelt ? "situational" : "harmless", change };
}

/** At rank 8, whatever the riven's own. Undefined where the weapon's damage is unknown. */
export function rivenGain(
  trial: Trial,
  riven: Riven,
  without = bestBuild(trial),
): RivenGain | undefined {
  const best = without && bestBuild(trial, rivenAsMod(trial, riven, trial.disposition));
  if (!best) return undefined;
  return {
    gain: relativeChange(best.value, without.value),
    with: best,
    without,
    displaced: onlyIn(without, best),
    added: onlyIn(best, without),
    curse: curseEffect(trial, riven, best),
  };
}

/** Closer than this, rounding on the cards could decide it. */
const TOO_CLOSE = 0.002;

/** Of two or more cards for one weapon, the one to keep and its lead over the next. */
export function verdictOf(gains: readonly number[]) {
  const [best, next] = gains.toSorted((a, b) => b - a);
  const lead = relativeChange(1 + best, 1 + next);
  return { keep: lead < TOO_CLOSE ? undefined : gains.indexOf(best), lead };
}
