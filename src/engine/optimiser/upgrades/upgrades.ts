/** One weapon's part of What next. The model scouts every step, and the simulation judges those that are shown. */

import { isBeforeSteelPath } from "#engine/model/arsenal/stages.ts";
import { MOST_FORMA_BUDGET, withConstraints } from "#engine/model/builds/constraints.ts";
import { type WeaponBuild, withChoicesOf } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { takesAdapter } from "#engine/model/items/modes.ts";
import { equippedIn, freeSlots, isArcane } from "#engine/model/slots/slots.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { type Baseline, baselineOf } from "../remod/best-builds.ts";
import { SPARE_GAIN } from "../remod/spares.ts";
import { type Found, Workshop } from "../remod/workshop.ts";
import { whyNotFillable } from "../weapon/problem/question.ts";
import { effortOf, isAhead, isBasic, nextRank, stagesAhead } from "./effort.ts";
import { bestWithGenesis } from "./genesis.ts";
import { type Prospect, Prospector } from "./prospects.ts";
import { meansOf, type UpgradeQuestion } from "./question.ts";
import type { Forma, Step } from "./steps.ts";

export interface Upgrade<Build = WeaponBuild> {
  step: Step;
  /** The best build after the step, on the copy as the step leaves it. */
  build: Build;
  score: number;
  /** Over the baseline. For a re-mod it is over the player's build, and for a further Forma over the one before. */
  gain: number;
  effort: number;
  /** It belongs to a later stage than the player's. */
  isAhead?: true;
}

export interface Upgrades<Build = WeaponBuild> {
  /** The best build that fits the copy now. Absent where none can be found. */
  baseline?: { build: Build; score: number };
  steps: Upgrade<Build>[];
  /** Each further Forma that helps, in order. A step names all the Forma up to it. */
  ladder: Upgrade<Build>[];
}

/** With each build as its link, so that it can be kept. */
export type UpgradeAnswer = Upgrades<string>;

/** A weapon on the shelf gets its best few steps. One that the player uses or asks about gets more, and every Forma. */
export type Depth = "brief" | "whole";

const STEPS_JUDGED: Record<Depth, number> = { brief: 4, whole: 12 };
/** Of those, so many may belong to the next stage. */
const MOST_AHEAD: Record<Depth, number> = { brief: 1, whole: 3 };
/** So many more are re-modded, since that can change their order. */
const RUNNERS_UP = 2;
/** A weapon has one slot for an arcane and one for a stance, so further ones are only alternatives. */
const MOST_OF_A_SLOT = 2;
/** A smaller gain may be the simulation's luck, and nobody would notice it. */
const LEAST_GAIN = 0.03;
const LEAST_MODEL_GAIN = 0.02;
/** Before re-modding. */
const LEAST_FIRST_GAIN = -0.05;
/** Two searches can differ by less than this, so only more is clearly better. */
const LEAST_REMOD_GAIN = 0.08;
/** A weapon that cannot kill needs a basic step that gains this much, or another that gets a kill within so many seconds. */
const LEAST_UNTIMED_GAIN = 0.25;
const USABLE_SECONDS = 60;
/** The list does not ask for more Forma in one step. */
const MOST_FORMA_AT_ONCE = 2;

/** The share of the time that is saved, which stays under 1 however slow the weapon was. */
export const savedBy = (gain: number) => gain / (1 + gain);

export const scoreBefore = ({ score, gain }: Pick<Upgrade, "score" | "gain">) => score / (1 + gain);

/** Whether a kill with this score ends within the fight. A longer one's time is only an estimate. */
export const isTimed = (score: number) => score * FIGHT_SECONDS > 1;

class Adviser {
  private readonly question: UpgradeQuestion;
  private readonly shop: Workshop;
  private readonly base: Baseline;
  private readonly prospector: Prospector;

  constructor(question: UpgradeQuestion, shop: Workshop, base: Baseline) {
    this.question = question;
    this.shop = shop;
    this.base = base;
    this.prospector = new Prospector(shop, base.winner, base.barred);
  }

  remod(depth: Depth): Upgrade[] {
    const { present } = this.question;
    const isBare = equippedIn(present.slots).length === 0;
    if (isBare && depth === "brief") return [];
    const upgrade = this.upgradeTo(
      { kind: "remod", isBare },
      this.base.build,
      this.shop.judge(present),
    );
    return this.isClear(upgrade, LEAST_REMOD_GAIN) ? [upgrade] : [];
  }

  /** On the shelf, only for a weapon whose mods leave slots empty. */
  spares(depth: Depth): Upgrade[] {
    const { build, score, winner } = this.base;
    if (depth === "brief" && freeSlots(build.weapon, build.slots, "mod").length === 0) return [];
    const found = this.prospector.withSpares();
    if (found?.step.kind !== "spares") return [];
    const least = Math.max(LEAST_REMOD_GAIN, SPARE_GAIN ** found.step.spares.length - 1);
    if (relativeChange(found.draft.score, winner.draft.score) < least) return [];
    const upgrade = this.upgradeTo(found.step, this.shop.buildOf(found), score);
    return this.isClear(upgrade, least) ? [upgrade] : [];
  }

  /** Mods, arcanes and fittings: those that promise most for their effort. */
  parts(depth: Depth, ranked: WeaponBuild | undefined): Upgrade[] {
    const { prospector, shop, question } = this;
    const wanted = question.mods.filter(({ mod, rank }) =>
      rank === null
        ? stagesAhead(mod.stage ?? "everything", question.stage) <= 1
        : rank < mod.maxRank,
    );
    const first = [
      ...prospector.ofFittings(),
      ...wanted.flatMap(
        ({ mod, rank }) => prospector.ofMod(mod, rank, nextRank(mod, rank, question.stage)) ?? [],
      ),
    ].map((own) => (ranked && depth === "whole" ? prospector.likeRanked(own, ranked) : own));
    const isLater = ({ step, mod }: Prospect) => isAhead(step, question.stage, mod);
    const sensible = first.filter(({ step, mod, draft }) =>
      this.isSensible(step, draft.score, mod),
    );
    const later = this.chosen(sensible.filter(isLater), MOST_AHEAD[depth], 1);
    const now = this.chosen(
      sensible.filter((own) => !isLater(own)),
      STEPS_JUDGED[depth] - later.length,
      RUNNERS_UP,
    );
    return [...now, ...later]
      .flatMap((own) => prospector.asUsed(prospector.reworked(own)) ?? [])
      .flatMap((own) => {
        const upgrade = this.upgradeTo(own.step, shop.buildOf(own), this.base.score, own);
        return this.isClear(upgrade, LEAST_GAIN, own.mod) ? upgrade : [];
      });
  }

  /** A Forma that does little by itself is counted with the next. A Catalyst always comes first. */
  ladder(depth: Depth): Upgrade[] {
    const { prospector, shop, base } = this;
    const lacksCatalyst = this.question.copy.lacks?.includes("catalyst");
    if (lacksCatalyst && depth === "brief") return [];
    let found: Found = lacksCatalyst ? prospector.withCatalyst() : base.winner;
    let last = {
      model: found.draft.score,
      score: lacksCatalyst ? shop.judge(shop.buildOf(found)) : base.score,
    };
    const rungs: Upgrade[] = [];
    const forma: Forma[] = [];
    let idle = 0;
    while (forma.length < (depth === "brief" ? MOST_FORMA_AT_ONCE : MOST_FORMA_BUDGET)) {
      const next = prospector.nextForma(found);
      if (!next) break;
      idle = next.found.draft.score > found.draft.score ? 0 : idle + 1;
      if (idle >= MOST_FORMA_AT_ONCE) break;
      found = next.found;
      forma.push(next.forma);
      if (relativeChange(found.draft.score, last.model) < LEAST_MODEL_GAIN) continue;
      const step: Step = {
        kind: "forma",
        forma: [...forma],
        ...(lacksCatalyst && { catalyst: true }),
      };
      const rung = this.upgradeTo(step, shop.buildOf(found), last.score);
      if (!this.isClear(rung)) continue;
      rungs.push(rung);
      last = { model: found.draft.score, score: rung.score };
      if (depth === "brief") break;
    }
    return rungs;
  }

  genesis(known: readonly WeaponBuild[]): Upgrade[] {
    const { build, stage } = this.question;
    if (!takesAdapter(build.weapon) || !build.constraints.noAdapter) return [];
    if (isBeforeSteelPath(stage)) return [];
    const best = bestWithGenesis(this.question, [...known, this.base.build]);
    const upgrade =
      best &&
      this.upgradeTo({ kind: "genesis" }, best.build, this.base.score, undefined, best.score);
    return upgrade && this.isClear(upgrade) ? [upgrade] : [];
  }

  private get cannotKill(): boolean {
    return this.question.build.scenario.goal === "kill" && !isTimed(this.base.score);
  }

  /** No farm or fitting is worth it for a weapon that would still be of no use. */
  private isSensible(step: Step, score: number, mod?: Mod): boolean {
    return !this.cannotKill || isBasic(step, mod) || score * USABLE_SECONDS > 1;
  }

  private isClear({ step, score, gain }: Upgrade, least = LEAST_GAIN, mod?: Mod): boolean {
    const needed = this.cannotKill ? Math.max(least, LEAST_UNTIMED_GAIN) : least;
    return gain >= needed && this.isSensible(step, score, mod);
  }

  private chosen(prospects: readonly Prospect[], count: number, runnersUp: number): Prospect[] {
    const polished = this.worthiest(prospects, count + runnersUp, LEAST_FIRST_GAIN).flatMap(
      (own) => this.prospector.asUsed(this.prospector.polished(own)) ?? [],
    );
    return this.worthiest(polished, count, LEAST_MODEL_GAIN);
  }

  private upgradeTo(
    step: Step,
    found: WeaponBuild,
    before: number,
    own?: Prospect,
    score = this.shop.judge(found),
  ): Upgrade {
    const effort = effortOf(step, this.question.stage, own?.mod);
    return {
      step,
      build: asPlayers(this.question, found),
      score,
      gain: relativeChange(score, before),
      effort,
      ...(isAhead(step, this.question.stage, own?.mod) && { isAhead: true }),
    };
  }

  private worthiest(prospects: readonly Prospect[], count: number, least: number): Prospect[] {
    const inSlot = new Map<string, number>();
    function hasPlace({ mod }: Prospect): boolean {
      if (!mod || !(isArcane(mod.slot) || mod.slot === "stance")) return true;
      inSlot.set(mod.slot, (inSlot.get(mod.slot) ?? 0) + 1);
      return (inSlot.get(mod.slot) ?? 0) <= MOST_OF_A_SLOT;
    }
    return prospects
      .map((own) => ({ own, gain: relativeChange(own.draft.score, this.base.winner.draft.score) }))
      .filter(({ gain }) => gain >= least)
      .map(({ own, gain }) => ({
        own,
        worth: savedBy(Math.max(gain, 0)) / effortOf(own.step, this.question.stage, own.mod),
      }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ own }) => own)
      .filter(hasPlace)
      .slice(0, count);
  }
}

/** With the player's own constraints, which the search replaced. */
const asPlayers = ({ present }: UpgradeQuestion, found: WeaponBuild): WeaponBuild =>
  withConstraints(
    { ...withChoicesOf(present, found), polarities: found.polarities },
    { noAdapter: found.constraints.noAdapter },
  );

/** `ranked` is the weapon's best build with every mod, which the search starts from. `onPart` gets the answer so far. */
export function findUpgrades(
  question: UpgradeQuestion,
  depth: Depth,
  ranked?: WeaponBuild,
  onPart?: (part: Upgrades) => void,
): Upgrades {
  const { present, build, mods } = question;
  const shop = new Workshop(
    build,
    mods.map(({ mod }) => mod),
  );
  const known = ranked ? [ranked] : [];
  const base = whyNotFillable(build)
    ? undefined
    : baselineOf(shop, meansOf(question), [...known, present], present);
  if (!base) return { steps: [], ladder: [] };
  const adviser = new Adviser(question, shop, base);
  const baseline = { build: asPlayers(question, base.build), score: base.score };
  const steps = adviser.remod(depth);
  onPart?.({ baseline, steps, ladder: [] });
  steps.push(...adviser.parts(depth, ranked), ...adviser.spares(depth));
  onPart?.({ baseline, steps, ladder: [] });
  const ladder = adviser.ladder(depth);
  const nextForma = ladder
    .slice(0, 1)
    .filter(
      ({ step }) =>
        step.kind === "forma" && !step.catalyst && step.forma.length <= MOST_FORMA_AT_ONCE,
    );
  return { baseline, steps: [...steps, ...nextForma, ...adviser.genesis(known)], ladder };
}
