/** The riven that would add most to a weapon's damage figure, which every other is scored against. */

import { damageFigure } from "#engine/combat/hit/damage.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { beats, type Direction } from "#engine/optimiser/search/problem.ts";
import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { relativeChange, sum } from "#engine/shared/numbers.ts";
import type { Riven } from "../card/riven.ts";
import { rivenAsMod, withOtherRiven } from "../card/riven-mod.ts";
import { type Best, bestBuild, bestWithAnyOf, directionsOf, slotSavers } from "./best-build.ts";
import { candidateRivens, possibleStats } from "./candidate-rivens.ts";
import { strongestEffects } from "./probes.ts";
import type { RivenQuestion } from "./question.ts";

/**
 * Cards are searched in groups that agree on this many of the strongest stats. More groups cost
 * more setting up and less searching, and a melee build has few free slots to search.
 */
const GROUPING_STATS = { gun: 7, melee: 3 };

export interface BestRiven {
  riven: Riven;
  gain: number;
  with: Best;
}

function directionsFor(question: RivenQuestion, stats: RivenStat[], savers: RivenStat[]) {
  function beside(curses: RivenStat[]): Map<RivenStat, Direction> {
    const found = directionsOf(question, [
      ...stats.map((stat) => strongestEffects(question, stat, !stat.canBeBuff)),
      ...curses.map((stat) => strongestEffects(question, stat, true)),
    ]);
    const onlySavesSlot = (stat: RivenStat, at: number) =>
      found[at] === "ignored" && savers.includes(stat);
    return new Map(
      stats.map((stat, at) => [stat, onlySavesSlot(stat, at) ? "moreIsBetter" : found[at]]),
    );
  }
  const curses = stats.filter(({ canBeCurse }) => canBeCurse);
  const all = beside(curses);
  // If one curse is harmless, no best card has a curse that only hurts. Asking again without those settles more stats:
  // for example, critical chance can lower damage only beside a curse on critical damage.
  return curses.some((stat) => all.get(stat) === "ignored")
    ? beside(curses.filter((stat) => all.get(stat) === "eitherWay"))
    : all;
}

const buffsAmong = ({ buffs }: Riven, ids: readonly string[]) =>
  ids.filter((id) => buffs.some(({ stat }) => stat === id)).join();

const figuresIn = ({ build }: Best, mods: readonly Mod[]) =>
  mods.map((mod) => damageFigure(withOtherRiven(build, mod)));

/** Alternates between the best card for the build and the best build for the card, until neither improves. */
function climb(question: RivenQuestion, mods: readonly Mod[], from: Best): Best {
  const figures = figuresIn(from, mods);
  const top = bestOf(figures.keys(), (at) => figures[at]) ?? 0;
  const next = beats(figures[top], from.value) && bestBuild(question, mods[top]);
  return next && beats(next.value, from.value) ? climb(question, mods, next) : from;
}

/**
 * `onLikely` gets a first answer, which is usually the last too; the rest of the time goes on the proof.
 * Undefined where the weapon's damage is unknown.
 */
export function bestRiven(
  question: RivenQuestion,
  onLikely?: (best: BestRiven) => void,
): BestRiven | undefined {
  const { rivens, disposition } = question;
  const [family] = rivens.families;
  const without = bestBuild(question);
  if (!without) return undefined;

  const stats = possibleStats(rivens, family);
  const savers = slotSavers(question, stats);
  const saverIds = savers.map(({ id }) => id);
  const cards = candidateRivens(family.name, directionsFor(question, stats, savers));
  const mods = cards.map((riven) => rivenAsMod(question, riven, disposition));
  const groupedBy = (keyOf: (card: Riven) => string) =>
    groupBy([...cards.keys()], (at) => keyOf(cards[at])).map((group) =>
      group.map((at) => mods[at]),
    );
  const answerOf = (best: Best): BestRiven => ({
    riven: cards[Math.max(...equippedIn(best.build.slots).map(({ mod }) => mods.indexOf(mod)))],
    gain: relativeChange(best.value, without.value),
    with: best,
  });

  const [likely] = groupedBy((card) => buffsAmong(card, saverIds))
    .flatMap((group) => {
      const first = bestBuild(question, group[0]);
      return first ? climb(question, group, first) : [];
    })
    .sort((a, b) => b.value - a.value);
  onLikely?.(answerOf({ ...likely, proven: false }));

  // One quick search rules out a whole group of cards, if even all their stats together fall short.
  // So cards that differ only in weak stats share a group.
  const figures = figuresIn(likely, mods);
  const strengthOf = (id: string) => {
    const own = figures.filter((_, at) => buffsAmong(cards[at], [id]));
    return sum(own) / Math.max(1, own.length);
  };
  const strongest = stats
    .map(({ id }) => ({ id, strength: strengthOf(id) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, savers.length > 0 ? GROUPING_STATS.melee : GROUPING_STATS.gun)
    .map(({ id }) => id);
  const groups = groupedBy(
    (card) => `${card.buffs.length} ${buffsAmong(card, [...saverIds, ...strongest])}`,
  );
  return answerOf(
    groups.reduce((best, group) => bestWithAnyOf(question, best, group), {
      ...likely,
      proven: without.proven,
    }),
  );
}
