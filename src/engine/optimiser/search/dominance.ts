import { type Choice, type Option, type Problem, type SlotCounts, weightOf } from "./problem.ts";

/** How many mods of this kind one build can hold. */
export const mostOf = (slots: SlotCounts, kind: Choice["kind"]) =>
  (slots[kind] ?? 0) + (kind === "exilus" ? (slots.mod ?? 0) : 0);

/** An option's gains, signed so that one is as good as another if it has no less of any. */
function meritsOf({ directions, limits }: Problem, choices: readonly Choice[]) {
  const moved = directions.flatMap((direction, total) =>
    direction !== "ignored" &&
    choices.some(({ options }) => options.some(({ adds }) => adds[total] !== 0))
      ? total
      : [],
  );
  const twoWay = moved.filter((total) => directions[total] === "eitherWay");
  return ({ mods, adds }: Option) => [
    -mods.length,
    ...moved.map((total) => adds[total]),
    ...twoWay.map((total) => -adds[total]),
    ...limits.map((limit) => -weightOf(limit, mods)),
  ];
}

interface Entry {
  option: Option;
  choice: Choice;
  merits: number[];
  position: number;
}

/**
 * Drops options that a best build never needs. An option is dropped if something at least as good
 * can always replace it: an empty slot, another option of its choice, or options from more other
 * choices than there are slots. `isQuick` checks only the empty slot.
 */
export function withoutDominated(problem: Problem, isQuick = false): Choice[] {
  const { choices, slots, base, capacity } = problem;
  const merits = meritsOf(problem, choices);

  function isAsGood(a: Omit<Entry, "choice">, b: Entry): boolean {
    for (let merit = 0; merit < a.merits.length; merit++) {
      if (a.merits[merit] < b.merits[merit]) return false;
    }
    return !capacity || capacity.canReplace(a.option.mods, b.option.mods);
  }

  const none: Option = { mods: [], adds: new Float64Array(base.length) };
  const nothing = { option: none, merits: merits(none), position: -1 };
  const useful = choices
    .flatMap((choice) => choice.options.map((option) => ({ option, choice })))
    .map((entry, position): Entry => ({ ...entry, merits: merits(entry.option), position }))
    .filter(
      (entry) =>
        entry.option.mods.length <= mostOf(slots, entry.choice.kind) && !isAsGood(nothing, entry),
    );

  function isNeeded(own: Entry): boolean {
    const { kind } = own.choice;
    const rivals = new Set<Choice>();
    let room = mostOf(slots, kind);
    for (const other of useful) {
      const standsIn = other.choice.kind === "exilus" && kind === "mod";
      if ((other.choice.kind !== kind && !standsIn) || !isAsGood(other, own)) continue;
      // Of two equal options the earlier wins, or each would remove the other.
      if (other.position >= own.position && isAsGood(own, other)) continue;
      if (other.choice === own.choice) return false;
      if (standsIn) room = mostOf(slots, "exilus");
      rivals.add(other.choice);
    }
    return rivals.size < room;
  }

  const needed = new Set((isQuick ? useful : useful.filter(isNeeded)).map(({ option }) => option));
  return choices
    .map(({ kind, options }) => ({ kind, options: options.filter((option) => needed.has(option)) }))
    .filter(({ options }) => options.length > 0);
}
