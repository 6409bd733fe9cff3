/** The riven that would add most to a weapon's damage figure, which every other is scored against. */
import type { RivenStat } from "../catalogue/rivens.ts";
import type { Mod } from "../catalogue/types.ts";
import { bestOf, groupBy } from "../lists.ts";
import { equippedIn } from "../loadout/loadout.ts";
import { relativeChange, sum } from "../numbers.ts";
import { beats, type Direction } from "../optimiser/problem.ts";
import { damageFigure } from "../weapon/damage.ts";
import { type Best, bestBuild, challenge, directionsOf, savesSlot } from "./best-build.ts";
import { contenders, possibleStats } from "./contenders.ts";
import type { Trial } from "./gain.ts";
import { MAX_RANK, type Riven, ROLL } from "./riven.ts";
import { effectsOf, rivenAsMod, withOtherRiven } from "./riven-mod.ts";
import { averageValue } from "./values.ts";

/**
 * Cards are searched in groups that agree on this many of the strongest stats. More groups cost
 * more setting up and less searching, and a melee build has few free slots to search.
 */
const TELLING_STATS = { gun: 7, melee: 3 };

export interface BestRiven {
  riven: Riven;
  gain: number;
  with: Best;
}

/** The most of a stat that any card has, as a buff or as a curse. */
function strongest({ rivens, disposition }: Trial, stat: RivenStat, isCurse: boolean) {
  const { rivenClass } = rivens.families[0];
  const layout = { buffCount: isCurse ? 3 : 2, cursed: true };
  const scale = { rivenClass, disposition, rank: MAX_RANK, ...layout };
  return effectsOf(stat, ROLL.max * averageValue(stat, scale, isCurse));
}

function directionsFor(trial: Trial, stats: RivenStat[], standIns: RivenStat[]) {
  function beside(curses: RivenStat[]): Map<RivenStat, Direction> {
    const found = directionsOf(trial, [
      ...stats.map((stat) => strongest(trial, stat, !stat.canBeBuff)),
      ...curses.map((stat) => strongest(trial, stat, true)),
    ]);
    const isStandIn = (stat: RivenStat, at: number) =>
      found[at] === "ignored" && standIns.includes(stat);
    return new Map(
      stats.map((stat, at) => [stat, isStandIn(stat, at) ? "moreIsBetter" : found[at]]),
    );
  }
  const curses = stats.filter(({ canBeCurse }) => canBeCurse);
  const all = beside(curses);
  // Where one curse is free, those that only hurt are out, and with them the doubts that they raise:
  // critical chance can be bad only beside a curse on critical damage.
  return curses.some((stat) => all.get(stat) === "ignored")
    ? beside(curses.filter((stat) => all.get(stat) === "eitherWay"))
    : all;
}

const buffsAmong = ({ buffs }: Riven, ids: readonly string[]) =>
  ids.filter((id) => buffs.some(({ stat }) => stat === id)).join();

const figuresIn = ({ build }: Best, mods: readonly Mod[]) =>
  mods.map((mod) => damageFigure(withOtherRiven(build, mod)));

/** By turns, the best card for the build and the best build for the card. */
function climb(trial: Trial, mods: readonly Mod[], from: Best): Best {
  const figures = figuresIn(from, mods);
  const top = bestOf(figures.keys(), (at) => figures[at]) ?? 0;
  const next = beats(figures[top], from.value) && bestBuild(trial, mods[top]);
  return next && beats(next.value, from.value) ? climb(trial, mods, next) : from;
}

/**
 * `onLikely` gets a first answer, which is usually the last too; the rest of the time goes on the proof.
 * Undefined where the weapon's damage is unknown.
 */
export function bestRiven(
  trial: Trial,
  onLikely?: (best: BestRiven) => void,
): BestRiven | undefined {
  const { rivens, disposition } = trial;
  const [family] = rivens.families;
  const without = bestBuild(trial);
  if (!without) return undefined;

  const stats = possibleStats(rivens, family);
  const standIns = stats.filter((stat) => savesSlot(trial, strongest(trial, stat, false)));
  const standInIds = standIns.map(({ id }) => id);
  const cards = contenders(family.name, directionsFor(trial, stats, standIns));
  const mods = cards.map((riven) => rivenAsMod(trial, riven, disposition));
  const groupedBy = (keyOf: (card: Riven) => string) =>
    groupBy([...cards.keys()], (at) => keyOf(cards[at])).map((group) =>
      group.map((at) => mods[at]),
    );
  const answerOf = (best: Best): BestRiven => ({
    riven: cards[Math.max(...equippedIn(best.build.loadout).map(({ mod }) => mods.indexOf(mod)))],
    gain: relativeChange(best.value, without.value),
    with: best,
  });

  const [likely] = groupedBy((card) => buffsAmong(card, standInIds))
    .flatMap((group) => {
      const first = bestBuild(trial, group[0]);
      return first ? climb(trial, group, first) : [];
    })
    .sort((a, b) => b.value - a.value);
  onLikely?.(answerOf({ ...likely, proven: false }));

  // A group is ruled out for little more than the price of one card, if even the best of all its
  // stats together falls short. So weak stats share groups, and only strong ones set cards apart.
  const figures = figuresIn(likely, mods);
  const strengthOf = (id: string) => {
    const own = figures.filter((_, at) => buffsAmong(cards[at], [id]));
    return sum(own) / Math.max(1, own.length);
  };
  const telling = stats
    .map(({ id }) => ({ id, strength: strengthOf(id) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, standIns.length > 0 ? TELLING_STATS.melee : TELLING_STATS.gun)
    .map(({ id }) => id);
  const groups = groupedBy(
    (card) => `${card.buffs.length} ${buffsAmong(card, [...standInIds, ...telling])}`,
  );
  return answerOf(
    groups.reduce((best, group) => challenge(trial, best, group), {
      ...likely,
      proven: without.proven,
    }),
  );
}
