/** Lists the cards that could be the best riven. docs/rivens.md explains why no other can be. */

import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import {
  DAMAGE_TYPES,
  isDamageType,
  isPrimaryElement,
} from "#engine/model/effects/damage-types.ts";
import type { Direction } from "#engine/optimiser/search/problem.ts";
import { permutations } from "#engine/shared/lists.ts";
import {
  isSpliced,
  makeRiven,
  type Riven,
  ROLL,
  type RolledStat,
  rollableStats,
  statsOfClass,
} from "../card/riven.ts";

/** Among harmless curses, players mind these least, in this order. */
const GENTLEST = ["zoom", "finisherDamage", "ammoMax", "recoil", "slideCritChance"];

const subsets = <Item>(items: readonly Item[], size: number): Item[][] =>
  size === 0
    ? [[]]
    : items.flatMap((item, index) =>
        subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
      );

/** The stats that a card of this family can have, by rolling or by splicing. */
export function possibleStats(rivens: Rivens, family: RivenFamily): RivenStat[] {
  const rollable = rollableStats(rivens, family);
  const rolls = (id: string) => rollable.some((stat) => stat.id === id);
  const spliced = statsOfClass(rivens, family.rivenClass).filter(({ splicedFrom }) =>
    splicedFrom.some(({ pair }) => pair.every(rolls)),
  );
  return [...rollable, ...spliced];
}

/** `directions` says how the goal moves with each possible stat. */
export function candidateRivens(
  family: string,
  directions: ReadonlyMap<RivenStat, Direction>,
): Riven[] {
  const stats = [...directions.keys()];
  const moving = (direction: Direction, among: RivenStat[]) =>
    among.filter((stat) => directions.get(stat) === direction);
  const gentleness = ({ id }: RivenStat) => GENTLEST.toReversed().indexOf(id);
  const allCurses = stats.filter(({ canBeCurse }) => canBeCurse);
  allCurses.sort((a, b) => gentleness(b) - gentleness(a));

  function cursesBeside(buffs: RivenStat[]): (RolledStat | undefined)[] {
    const free = allCurses.filter((stat) => !buffs.includes(stat));
    const at = (roll: number) => (stat: RivenStat) => ({ stat: stat.id, roll });
    const unsure = moving("eitherWay", free);
    const [harmless] = moving("ignored", free);
    // A curse makes the buffs a quarter stronger, so one that costs nothing beats none.
    const usual = harmless
      ? [at(ROLL.min)(harmless)]
      : [undefined, ...moving("moreIsBetter", free).map(at(ROLL.min))];
    return [...usual, ...unsure.map(at(ROLL.min)), ...unsure.map(at(ROLL.max))];
  }

  const useful = stats.filter((stat) => stat.canBeBuff && directions.get(stat) !== "ignored");
  return [...subsets(useful, 2), ...subsets(useful, 3)]
    .filter((buffs) => buffs.filter(isSpliced).length < 2)
    .flatMap((buffs) => {
      const elements = buffs.filter(
        ({ id }) => isDamageType(id) && isPrimaryElement(DAMAGE_TYPES.indexOf(id)),
      );
      const others = buffs.filter((stat) => !elements.includes(stat));
      return permutations(elements).map((order) => [...others, ...order]);
    })
    .flatMap((buffs) =>
      cursesBeside(buffs).map((curse) =>
        makeRiven({
          family,
          buffs: buffs.map(({ id }) => ({ stat: id, roll: ROLL.max })),
          ...(curse && { curse }),
        }),
      ),
    );
}
