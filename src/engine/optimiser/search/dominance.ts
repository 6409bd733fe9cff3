import {
  type Choice,
  type Option,
  optionOf,
  type Problem,
  type SlotCounts,
  weightOf,
} from "./problem.ts";

/** How many mods of this kind one build can hold. */
export const mostOf = (slots: SlotCounts, kind: Choice["kind"]) =>
  (slots[kind] ?? 0) + (kind === "exilus" ? (slots.mod ?? 0) : 0);

interface Entry {
  option: Option;
  choice: Choice | undefined;
  /** The totals that it changes and that matter. */
  moved: number[];
  /** Under each limit. */
  weights: number[];
}

/**
 * Drops options that a best build never needs. An option is dropped if something at least as good
 * can always replace it: an empty slot, another option of its choice, or options from more other
 * choices than there are slots. `isQuick` checks only the empty slot.
 */
export function withoutDominated(problem: Problem, isQuick = false): Choice[] {
  const { choices, slots, base, capacity, directions, limits } = problem;
  const entryOf = (option: Option, choice?: Choice): Entry => ({
    option,
    choice,
    moved: option.changed.filter((total) => directions[total] !== "ignored"),
    weights: limits.map((limit) => weightOf(limit, option.mods)),
  });

  function addsNoLess(totals: readonly number[], a: Option, b: Option): boolean {
    for (let at = 0; at < totals.length; at++) {
      const lead = a.adds[totals[at]] - b.adds[totals[at]];
      if (lead < 0 || (lead > 0 && directions[totals[at]] === "eitherWay")) return false;
    }
    return true;
  }
  const isAsGood = (a: Entry, b: Entry) =>
    addsNoLess(b.moved, a.option, b.option) &&
    addsNoLess(a.moved, a.option, b.option) &&
    a.option.mods.length <= b.option.mods.length &&
    a.weights.every((weight, limit) => weight <= b.weights[limit]) &&
    (!capacity || capacity.canReplace(a.option.mods, b.option.mods));

  const nothing = entryOf(optionOf([], new Float64Array(base.length)));
  const useful = choices.flatMap((choice) =>
    choice.options
      .filter(({ mods }) => mods.length <= mostOf(slots, choice.kind))
      .map((option) => entryOf(option, choice))
      .filter((entry) => !isAsGood(nothing, entry)),
  );

  function isNeeded(own: Entry, position: number): boolean {
    const { kind } = own.choice as Choice;
    const rivals: Entry["choice"][] = [];
    let room = mostOf(slots, kind);
    for (let at = 0; at < useful.length; at++) {
      const other = useful[at];
      const standsIn = other.choice?.kind === "exilus" && kind === "mod";
      if ((other.choice?.kind !== kind && !standsIn) || !isAsGood(other, own)) continue;
      // Of two equal options the earlier wins, or each would remove the other.
      if (at >= position && isAsGood(own, other)) continue;
      if (other.choice === own.choice) return false;
      if (standsIn) room = mostOf(slots, "exilus");
      if (rivals.at(-1) !== other.choice) rivals.push(other.choice);
    }
    return rivals.length < room;
  }

  const needed = new Set((isQuick ? useful : useful.filter(isNeeded)).map(({ option }) => option));
  return choices
    .map(({ kind, options }) => ({ kind, options: options.filter((option) => needed.has(option)) }))
    .filter(({ options }) => options.length > 0);
}
