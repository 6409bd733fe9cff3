/**
 * Combines several OCR passes over a card into one reading. No range check catches a wrong last digit, so a
 * value is left unmarked only if two passes gave it and none gave another that would fit as well.
 */

import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { possibleClasses } from "../draft/checks.ts";
import type { Mark } from "../draft/doubts.ts";
import { idsOf, markCount, type RawReading, type ReadStat } from "../draft/reading.ts";
import { misfitCount } from "../draft/strength.ts";

const WEIGHTS: Record<Mark | "none", number> = {
  none: 1,
  repaired: 0.7,
  doubtful: 0.4,
  missing: 0,
};

const weightOf = ({ mark }: { mark?: Mark }) => WEIGHTS[mark ?? "none"];

interface Vote<Value> {
  value?: Value;
  mark?: Mark;
}

/** Among the votes for one value, the weightiest wins. */
const TIE_BREAK = 0.01;
/** A rival vote this close to the winner's weight leaves the value in doubt. */
const CLEAR_LEAD = 0.3;
/** What each repaired or doubtful field costs a pass, when the best pass is chosen. */
const MARK_PENALTY = 0.5;

const supportOf = <Value>(votes: Vote<Value>[], value?: Value) =>
  sum(votes.filter((vote) => vote.value === value).map(weightOf));

/** The winner is marked doubtful unless `needed` passes gave it. Otherwise it takes the mildest of their marks. */
function elect<Value>(all: Vote<Value>[], needed: number): Vote<Value> {
  const votes = all.filter(({ value }) => value !== undefined);
  const winner = bestOf(votes, (vote) => supportOf(votes, vote.value) + TIE_BREAK * weightOf(vote));
  if (!winner) return { mark: "missing" };
  const rivals = votes.filter(({ value }) => value !== winner.value);
  const isContested = rivals.some((rival) => weightOf(rival) >= weightOf(winner) - CLEAR_LEAD);
  return isContested || votes.length - rivals.length < needed
    ? { value: winner.value, mark: "doubtful" }
    : winner;
}

const votesOn = (passes: RawReading[], { stat, isCurse }: ReadStat) =>
  passes.flatMap(({ stats }) =>
    stats.filter((one) => one.stat === stat && one.isCurse === isCurse),
  );

function electStats(rivens: Rivens, passes: RawReading[], stats: ReadStat[], family?: string) {
  const [rivenClass] = possibleClasses(rivens, family, idsOf(stats));
  const misfits = (card: ReadStat[]) => misfitCount(rivens, rivenClass, card);
  return stats.reduce((card, own, index) => {
    const votes = votesOn(passes, own).filter(({ value }) => value !== undefined);
    const fewest = Math.min(...votes.map((vote) => misfits(card.with(index, vote))));
    const fitting = votes.filter((vote) => misfits(card.with(index, vote)) === fewest);
    const { value, mark } = elect(fitting, 2);
    const winner = fitting.find((vote) => vote.value === value) ?? own;
    const isLocked = votes.filter((vote) => vote.isLocked).length * 2 > votes.length;
    return card.with(index, { ...winner, isLocked, mark });
  }, stats);
}

/** Adds the stats that only other passes read, up to three buffs and one curse. The curse goes last. */
function withMissed(stats: ReadStat[], others: ReadStat[]): ReadStat[] {
  const card = [...stats];
  for (const other of others) {
    const alike = card.filter(({ isCurse }) => isCurse === other.isCurse);
    const isKnown = card.some(({ stat, value }) => stat === other.stat || value === other.value);
    if (!isKnown && alike.length < (other.isCurse ? 1 : 3)) card.push(other);
  }
  return card.sort((a, b) => +a.isCurse - +b.isCurse);
}

export function agreedReading(rivens: Rivens, passes: RawReading[]): RawReading {
  const backing = (pass: RawReading) =>
    sum(pass.stats.map((stat) => weightOf(stat) + supportOf(votesOn(passes, stat), stat.value)));
  const best =
    bestOf(passes, (pass) => backing(pass) - MARK_PENALTY * markCount(pass)) ?? passes[0];
  const vote = <Field extends "family" | "name" | "masteryRank" | "rerolls">(
    field: Field,
    needed: number,
  ) =>
    elect<RawReading[Field]>(
      passes.map((pass) => ({ value: pass[field], mark: pass.marks[field] })),
      needed,
    );
  const [family, name] = [vote("family", 1), vote("name", 1)];
  const [masteryRank, rerolls] = [vote("masteryRank", 2), vote("rerolls", 2)];

  const clear = passes.flatMap(({ stats }) => stats.filter((stat) => weightOf(stat) > 0.5));
  const stats = electStats(rivens, passes, withMissed(best.stats, clear), family.value);
  const isFull = stats.some(({ isCurse }) => isCurse) && stats.length > (name.mark ? 3 : 2);
  const named = passes.find((pass) => pass.name === name.value && pass.nameOrder);
  return {
    family: family.value,
    name: name.value,
    nameOrder: named?.nameOrder,
    stats,
    masteryRank: masteryRank.value,
    rerolls: rerolls.value,
    marks: {
      family: family.mark,
      name: name.mark,
      masteryRank: masteryRank.mark,
      rerolls: rerolls.mark,
      layout: isFull ? undefined : passes.find(({ marks }) => marks.layout)?.marks.layout,
    },
  };
}
