/** The best whole weapon with a riven and without one, from the player's mods and with any Forma. */

import { equip } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { stockPolarities } from "#engine/model/slots/forma.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { baselineOf, bestNear } from "#engine/optimiser/remod/best-builds.ts";
import type { Means } from "#engine/optimiser/remod/remodder.ts";
import { Workshop } from "#engine/optimiser/remod/workshop.ts";
import { advise, finished } from "#engine/optimiser/weapon/advice.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { readyStarts } from "#engine/optimiser/weapon/starts.ts";
import { bestOf } from "#engine/shared/lists.ts";
import type { RivenQuestion } from "./question.ts";

/** With three mods before it and four after, its elements can combine in any order. */
export const RIVEN_SLOT = 3;

export interface Best {
  build: WeaponBuild;
  /** The builder's own score. Higher is better: 1 / the time per kill, or the damage figure. */
  value: number;
}

export interface QuickBest extends Best {
  /** False where the simulation showed that the model had misled the search. */
  isSure: boolean;
}

const modsOf = ({ owned }: RivenQuestion) => owned.map(({ mod }) => mod);

export const meansOf = ({ build, owned }: RivenQuestion): Means => ({
  copy: stockPolarities(build.weapon),
  ranks: new Map(owned.map(({ mod, rank }) => [mod, rank])),
  lower: new Map(),
  takesForma: true,
});

const holding = ({ build }: RivenQuestion, riven?: Mod) =>
  riven ? equip(build, RIVEN_SLOT, atMaxRank(riven)) : build;

/** The quick search. */
export function bestAround(question: RivenQuestion, known: WeaponBuild, riven?: Mod): QuickBest {
  const workshop = new Workshop(holding(question, riven), modsOf(question));
  const { build, score, isSure } = bestNear(workshop, meansOf(question), known);
  return { build, value: score, isSure };
}

/** The quick search's answer, or where that is not sure, Auto-fill's, which takes several times as long. */
export function confirmed(
  question: RivenQuestion,
  { isSure, ...quick }: QuickBest,
  riven?: Mod,
): Best {
  if (isSure) return quick;
  const { best } = advise({ ...question, build: holding(question, riven), starts: [quick.build] });
  return best && best.score > quick.value ? { build: best.build, value: best.score } : quick;
}

/** Undefined where the weapon's damage is unknown. */
export function bestWithout(question: RivenQuestion): Best | undefined {
  const { build, starts = [] } = question;
  if (whyNotFillable(build) || build.weapon.slots[RIVEN_SLOT]?.kind !== "mod") return undefined;
  const [ready] = readyStarts(question);
  const known =
    ready ??
    baselineOf(new Workshop(build, modsOf(question)), meansOf(question), [...starts, build])?.build;
  if (!known) return undefined;
  const start = finished(question, known);
  // A known build is searched around too, so that what a search finds by luck is not taken for a riven's gain.
  const quick = bestAround(question, known);
  const searched = ready ? quick : confirmed(question, quick);
  const found = [{ build: start, value: scoreOf(start) }, searched];
  return bestOf(found, ({ value }) => value);
}
