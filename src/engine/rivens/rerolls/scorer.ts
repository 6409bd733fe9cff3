/**
 * Estimates a roll's gain in a microsecond or two, by adding its stats to a reference build. Which
 * build suits a card depends on its stats and hardly on their rolls, so the first card with a set of
 * stats tries every build, and later ones try only the best one or two.
 */

import { goalValue } from "#engine/combat/hit/damage.ts";
import { type Prepared, prepare } from "#engine/combat/hit/prepare.ts";
import { statusTypesOn } from "#engine/combat/hit/status-triggers.ts";
import { damageGoalOf } from "#engine/model/builds/weapon-build.ts";
import { swingOf } from "#engine/model/builds/weapon-goals.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { contributionsOf } from "#engine/model/effects/effects.ts";
import { STAT, statKind } from "#engine/model/effects/stats.ts";
import { relativeChange, sum } from "#engine/shared/numbers.ts";
import { LAYOUTS } from "../card/riven.ts";
import { RIVEN_KEY } from "../card/riven-mod.ts";
import { statEffects } from "../gain/probes.ts";
import type { RivenQuestion } from "../gain/question.ts";
import { candidateBuildsOf } from "./candidate-builds.ts";
import type { References } from "./references.ts";
import { CURSE_SLOT, Draw, NO_STAT } from "./roller.ts";

export type Scorer = (draw: Draw) => number;

/** A build within this share of the best at average rolls may be the best at other rolls. */
const CLOSE = 0.99;
const SHORTLIST_LENGTH = 2;

/** The index of a card's layout in `LAYOUTS`. */
const layoutOf = ({ stats }: Draw) =>
  (stats[2] === NO_STAT ? 0 : 2) + (stats[CURSE_SLOT] === NO_STAT ? 0 : 1);

export function scorerOf(
  question: RivenQuestion,
  { without, builds, counted }: References,
): Scorer {
  const { baseline } = question;
  const { stats } = question.rivens;
  const goal = damageGoalOf(baseline);
  const { situation } = prepare(baseline, "dealt", swingOf(goal));

  /** What an average roll adds to the stat's total: double on a bow, say, or nothing against another faction. */
  function strength(stat: RivenStat, layout: (typeof LAYOUTS)[number], isCurse: boolean): number {
    const effects = statEffects(question, stat, { ...layout, isCurse });
    const source = { kind: "mod", key: RIVEN_KEY, name: "", effects } as const;
    return sum(contributionsOf([source], situation).map((part) => part.value));
  }
  const [asBuff, asCurse] = [false, true].map((isCurse) =>
    LAYOUTS.map((layout) => Float64Array.from(stats, (stat) => strength(stat, layout, isCurse))),
  );
  const multiplies = stats.map(({ effect }) => effect && statKind(effect) === "multiplying");
  const positions = Int32Array.from(stats, ({ id, effect }) =>
    effect && counted.includes(id) ? STAT[effect] : NO_STAT,
  );
  const positionOf = (stat: number) => (stat === NO_STAT ? NO_STAT : positions[stat]);
  const saved = new Float64Array(CURSE_SLOT + 1);

  /** Adds the card to the build's totals, and afterwards puts back exactly what was there. */
  function valueWith(prepared: Prepared, draw: Draw): number {
    const { setup, totals, order } = prepared;
    const layout = layoutOf(draw);
    for (let slot = 0; slot <= CURSE_SLOT; slot++) {
      const stat = draw.stats[slot];
      const position = positionOf(stat);
      if (position === NO_STAT) continue;
      const value = (slot === CURSE_SLOT ? asCurse : asBuff)[layout][stat] * draw.rolls[slot];
      saved[slot] = totals[position];
      totals[position] += multiplies[stat] ? Math.log1p(value) : value;
    }
    // A curse can take a physical type away, and its status effect with it.
    if (totals[STAT.damagePerStatus] > 0) setup.statusTypes = statusTypesOn(setup, totals, order);
    prepared.profile.loadDamage(totals);
    const figure = goalValue(prepared, goal);
    for (let slot = CURSE_SLOT; slot >= 0; slot--) {
      const position = positionOf(draw.stats[slot]);
      if (position !== NO_STAT) totals[position] = saved[slot];
    }
    return figure;
  }

  const candidatesFor = candidateBuildsOf(builds);

  function shortlistFor(draw: Draw): Prepared[] {
    const average = new Draw();
    average.stats.set(draw.stats);
    average.rolls.fill(1);
    const buffs = [...draw.stats.subarray(0, CURSE_SLOT)].flatMap((stat) => stats[stat] ?? []);
    const ranked = candidatesFor(buffs)
      .map((candidate) => ({ candidate, value: valueWith(candidate, average) }))
      .sort((a, b) => b.value - a.value);
    return ranked
      .filter(
        ({ value }, at) => value >= CLOSE * ranked[0].value && value !== ranked[at - 1]?.value,
      )
      .slice(0, SHORTLIST_LENGTH)
      .map(({ candidate }) => candidate);
  }

  const base = stats.length + 1;
  const digitOf = (stat: number) => (positionOf(stat) === NO_STAT ? 0 : stat + 1);

  /** The same for cards that differ only in their rolls, their order, or stats that do not count. */
  function keyOf(draw: Draw): number {
    const first = digitOf(draw.stats[0]);
    const second = digitOf(draw.stats[1]);
    const third = digitOf(draw.stats[2]);
    const low = Math.min(first, second, third);
    const high = Math.max(first, second, third);
    const buffs = (low * base + (first + second + third - low - high)) * base + high;
    return (buffs * base + digitOf(draw.stats[CURSE_SLOT])) * LAYOUTS.length + layoutOf(draw);
  }

  const shortlists = new Map<number, Prepared[]>();
  return (draw) => {
    const key = keyOf(draw);
    let shortlist = shortlists.get(key);
    if (!shortlist) {
      shortlist = shortlistFor(draw);
      shortlists.set(key, shortlist);
    }
    let best = 0;
    for (const prepared of shortlist) best = Math.max(best, valueWith(prepared, draw));
    return relativeChange(best, without);
  };
}
