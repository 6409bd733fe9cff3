import { NO_BUILD, type Problem } from "#engine/optimiser/search/problem.ts";

/** The baseline: scores every set of mods for the ordinary slots, with no pruning of any kind. */
export function enumerate({ base, choices, slots: { mod: slots = 0 }, score }: Problem) {
  const totals = Array.from({ length: slots + 1 }, () => base.slice());
  let best = NO_BUILD;

  function visit(from: number, filled: number): void {
    best = Math.max(best, score(totals[filled], best));
    for (let choice = from; choice < choices.length; choice++) {
      for (const { mods, adds, changed } of choices[choice].options) {
        const size = mods.length;
        if (filled + size > slots) continue;
        const after = totals[filled + size];
        after.set(totals[filled]);
        for (let at = 0; at < changed.length; at++) after[changed[at]] += adds[changed[at]];
        visit(choice + 1, filled + size);
      }
    }
  }

  visit(0, 0);
  return { score: best };
}
