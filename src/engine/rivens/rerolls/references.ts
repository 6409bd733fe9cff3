/**
 * The few builds that rolls are scored against, each with a slot for the riven. The simulation
 * gives each build's score, and the steady-state model what each stat adds to it.
 */
import type { Equipped } from "#engine/model/slots/slots.ts";
import { bestFirst } from "#engine/optimiser/weapon/scout.ts";
import { clamp } from "#engine/shared/numbers.ts";
import { bestAround, bestWithout } from "../gain/best-build.ts";
import { probeRiven } from "../gain/probes.ts";
import { isTimed, type RivenQuestion } from "../gain/question.ts";
import type { Lead, Reference, References } from "./scorer.ts";
import { type Mods, probesOf, Trials } from "./trials.ts";

/** The simulation tries so many mods as the one that makes way for a riven. */
const OUTS_JUDGED = 3;
/** A buff gets a build of its own if that does so much better for it than the usual one. */
const OWN_BUILD = 1.05;
/** A curse that costs the usual build this share may call for other mods altogether. */
const TELLING_CURSE = 0.2;
/** A kill speeds up less than its factors multiply, since damage is wasted and reloads stay. Fitted to full searches. */
const KILL_POWER = 0.9;
/** A stat may always add this share, or so many times what it adds to the whole best build. */
const BELIEVED = { buff: 0.55, curse: 0.05 };
const LEEWAY = 1.1;
/** The row of `PROBED` with the harsher curse. */
const HARSH = 2;

/** For each of `PROBED`, by stat. */
type Limits = number[][];

/** The model has cliffs, below which any stat seems to multiply a build. So a stat may add little more than it does to the whole best build. */
function limitsOf(question: RivenQuestion, trials: Trials): Limits {
  const whole = trials.modelled(trials.mods);
  return trials.probes.map((probes, row) =>
    probes.map((probe) => {
      if (!probe || !isTimed(question) || whole === 0) return Number.POSITIVE_INFINITY;
      const share = trials.modelledWith(trials.mods, whole, probe) / whole - 1;
      return Math.max(BELIEVED[row > 0 ? "curse" : "buff"], LEEWAY * share);
    }),
  );
}

/** A weak build can be far weaker than its losses add up to, so the other stats are measured with the lead already in. */
function referenceOf(
  trials: Trials,
  limits: Limits,
  rest: Mods,
  lead?: Lead,
  known?: number,
): Reference {
  const led = lead && trials.probes[lead.row][lead.stat];
  const mods = led ? [...rest, led] : rest;
  const value = known ?? trials.judged(mods);
  const whole = trials.modelled(mods);
  function shareOf(probe: Equipped, stat: number): number {
    if (stat !== lead?.stat) return trials.modelledWith(mods, whole, probe) / whole - 1;
    return lead.row > 0
      ? trials.modelled([...rest, probe]) / whole - 1
      : clamp(1 - trials.modelled(rest) / whole, 0, BELIEVED.buff);
  }
  const shares = trials.probes.map((probes, row) =>
    Float64Array.from(probes, (probe, stat) =>
      probe && whole > 0 ? Math.min(limits[row][stat], shareOf(probe, stat)) : 0,
    ),
  );
  return { lead, value, shares };
}

/** The best build with one mod out. A buff that can stand in for another mod, as an element can, gets a build without that one. */
function swapsIn(trials: Trials, limits: Limits): Reference[] {
  const { rests, probes } = trials;
  const modelled = rests.map((rest) => trials.modelled(rest));
  const judged = rests
    .map((rest, at) => ({ rest, score: modelled[at] }))
    .sort(bestFirst)
    .slice(0, OUTS_JUDGED)
    .map(({ rest, score }) => ({ rest, score: trials.judged(rest), modelled: score }))
    .sort(bestFirst);
  const [usual] = judged;
  // The model may undervalue a mod, and then it flatters every build that lacks it.
  const trusts = rests.map((rest) => {
    const own = judged.find((one) => one.rest === rest);
    return own ? Math.min(1, own.score / own.modelled / (usual.score / usual.modelled)) : 1;
  });
  const led = probes[0].flatMap((probe, stat) => {
    if (!probe) return [];
    const scores = rests.map(
      (rest, at) => trusts[at] * trials.modelledWith(rest, modelled[at], probe),
    );
    const best = Math.max(...scores);
    return best > OWN_BUILD * scores[rests.indexOf(usual.rest)]
      ? referenceOf(trials, limits, rests[scores.indexOf(best)], { stat, row: 0 })
      : [];
  });
  return [referenceOf(trials, limits, usual.rest, undefined, usual.score), ...led];
}

/** Quick, and close for the better cards. Undefined where the weapon's damage is unknown. */
export function referencesOf(question: RivenQuestion): References | undefined {
  const without = bestWithout(question);
  if (!without) return undefined;
  const trials = new Trials(question, probesOf(question), without.build);
  const builds = swapsIn(trials, limitsOf(question, trials));
  return { without, builds, power: isTimed(question) ? KILL_POWER : 1 };
}

/** Adds a searched build for a riven that does nothing, for each element, and for each harsh curse. */
export function widened(
  question: RivenQuestion,
  references: References,
  onProgress?: (done: number) => void,
): References {
  const { without, builds } = references;
  const probes = probesOf(question);
  const usual = new Trials(question, probes, without.build);
  const limits = limitsOf(question, usual);
  const [{ shares }] = builds;
  const leads = [0, HARSH].flatMap((row) =>
    probes[row].flatMap((probe, stat) => {
      const isTelling =
        row === HARSH ? shares[row][stat] < -TELLING_CURSE : probe && usual.hasElement(probe);
      return isTelling ? { stat, row } : [];
    }),
  );
  const searched = [undefined, ...leads].map((lead, at) => {
    onProgress?.(at / (leads.length + 1));
    const probe = lead && probes[lead.row][lead.stat];
    const { build, value } = bestAround(question, without.build, probe?.mod ?? probeRiven([]));
    const trials = new Trials(question, probes, build);
    return referenceOf(trials, limits, trials.rests[0], lead, value);
  });
  return { ...references, builds: [...builds, ...searched] };
}
