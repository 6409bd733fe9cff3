/** Quick answers with no proof. The better the build that a search starts from, the more it can rule out. */
import { mostOf } from "./dominance.ts";
import {
  type Answer,
  beats,
  type Choice,
  isAllowed,
  modsOf,
  NO_BUILD,
  type Option,
  type Problem,
  totalsWith,
} from "./problem.ts";

export interface Counted extends Answer {
  /** How many builds and boxes were scored. */
  evaluated: number;
}

function roomFor({ slots }: Problem, taken: readonly Option[], kind: Choice["kind"]): number {
  const used = (own: Choice["kind"]) => modsOf(taken).filter(({ mod }) => mod.slot === own).length;
  if (kind !== "mod" && kind !== "exilus") return mostOf(slots, kind) - used(kind);
  const shared = mostOf(slots, "exilus") - used("mod") - used("exilus");
  return kind === "mod" ? Math.min(shared, mostOf(slots, kind) - used(kind)) : shared;
}

/** The best of `best` and each build that is `taken` with one more mod. */
function bestAddition(problem: Problem, taken: readonly Option[], best: Counted): Counted {
  let { options, score, evaluated } = best;
  const current = totalsWith(problem.base, taken);
  const scratch = current.slice();
  const rooms = new Map<Choice["kind"], number>();
  for (const choice of problem.choices) {
    if (!rooms.has(choice.kind)) rooms.set(choice.kind, roomFor(problem, taken, choice.kind));
    if (rooms.get(choice.kind) === 0) continue;
    const { family } = choice.options[0].mods[0].mod;
    const own = taken.find(
      (option) => choice.options.includes(option) || option.mods[0].mod.family === family,
    );
    const held = own?.mods ?? [];
    const others = own ? taken.filter((option) => option !== own) : taken;
    const totals = own ? totalsWith(problem.base, others) : current;
    for (const option of choice.options) {
      const { mods } = option;
      if (mods.length !== held.length + 1 || !held.every((item) => mods.includes(item))) continue;
      const found = problem.score(totalsWith(totals, [option], scratch), score);
      evaluated++;
      if (beats(found, score) && isAllowed(problem, [...others, option]))
        [options, score] = [[...others, option], found];
    }
  }
  return { options, score, evaluated };
}

function climb(start: Counted, step: (from: Counted) => Counted): Counted {
  const next = step(start);
  return next.score === start.score ? next : climb(next, step);
}

/** Adds the mod that helps most until none does. It is instant, and seldom the best. */
export function oneAtATime(problem: Problem, options: Option[] = []): Counted {
  const score = isAllowed(problem, options)
    ? problem.score(totalsWith(problem.base, options), NO_BUILD)
    : NO_BUILD;
  return climb({ options, score, evaluated: 1 }, (from) =>
    bestAddition(problem, from.options, from),
  );
}

/** Adds or replaces one mod at a time, for as long as that helps. */
export const swapSearch = (problem: Problem, start: Counted) =>
  climb(start, (from) =>
    [undefined, ...from.options].reduce(
      (best, out) =>
        bestAddition(
          problem,
          from.options.filter((option) => option !== out),
          best,
        ),
      from,
    ),
  );

/** A tie can leave in a mod that does nothing, which would only cost capacity. */
export const withoutIdle = (problem: Problem, { options, score }: Answer) =>
  options.reduce((kept, idle) => {
    const rest = kept.filter((option) => option !== idle);
    const isNeeded = beats(score, problem.score(totalsWith(problem.base, rest), NO_BUILD));
    return isNeeded || !isAllowed(problem, rest) ? kept : rest;
  }, options);
