/** States "fill this weapon's free slots" as a `Problem`, and turns an answer back into a build. */

import { FACTOR_STATS } from "#engine/combat/figures/breakdown.ts";
import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { causesStatus } from "#engine/combat/hit/status-triggers.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { isDamageGoal } from "#engine/model/builds/weapon-goals.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { STAT, STATS, type Totals } from "#engine/model/effects/stats.ts";
import { type Equipped, freeSlots } from "#engine/model/slots/slots.ts";
import { remembered } from "#engine/shared/remembered.ts";
import { capacityOf, fullFormaLimits } from "../../search/forma-budget.ts";
import { cheapestPlacement, slotCountsOf } from "../../search/open-slots.ts";
import {
  beats,
  type Direction,
  DUST,
  modsOf,
  NO_BUILD,
  type Problem,
  totalsWith,
} from "../../search/problem.ts";
import type { Solvable } from "../../search/tasks.ts";
import { demandsOf } from "./demands.ts";
import { type Directions, LOCKS, mergeDirections } from "./directions.ts";
import { type Arrangement, BUNDLE, NO_ELEMENT } from "./element-orders.ts";
import type { GoalScorer } from "./goal-scorers.ts";
import { LikelyOrders } from "./likely-orders.ts";
import { overlaid } from "./overlays.ts";
import type { Pairing } from "./pairing.ts";
import type { Scope } from "./question.ts";
import { ELEMENT_COUNTS, type TotalsTable } from "./totals-table.ts";
import type { Variant } from "./variants.ts";

const THEMES = STATS.map(
  (stat) => Object.entries(FACTOR_STATS).find(([, stats]) => stats.includes(stat))?.[0] ?? "other",
).map((theme) => (theme === "shotRate" ? "sustainedRate" : theme));

function directionsOf(
  { setup, triggered, live }: TotalsTable,
  directions: Directions,
  readsTypes: boolean,
  readsLiveParts = false,
): Direction[] {
  return [
    ...directions,
    "eitherWay",
    ...setup.attacks.map(() => (readsTypes ? "moreIsBetter" : "ignored")),
    ...triggered.flatMap(({ stats }) => stats.map((stat) => directions[stat])),
    ...live.map(({ parts }): Direction => {
      const effects = parts.flatMap(({ own }) => own.sources.flatMap((source) => source.effects));
      const isRead =
        readsLiveParts && effects.some(({ stat }) => directions[STAT[stat]] !== "ignored");
      return isRead ? "eitherWay" : "ignored";
    }),
  ];
}

/** Without a pairing, a set of mods is scored in its best element order. */
export function weaponProblem(
  { build, openSlots, table }: Variant,
  scope: Scope,
  scorer: GoalScorer,
  pairing?: Pairing,
): Solvable<WeaponBuild> {
  const { setup, base, triggered, elementsOf } = table;
  const demands = demandsOf(build, table);
  const switches = LOCKS.map((stat) => STAT[stat]);
  const scratch = base.slice();

  function withTriggered(totals: Totals, order: ElementOrder | undefined): Totals {
    let all = totals;
    for (const overlay of triggered) {
      const isCaused = order
        ? causesStatus(setup.attacks, totals, order, overlay.status)
        : mayCause(totals, overlay.status);
      if (isCaused) all = overlaid(all, overlay, scratch);
    }
    return all;
  }
  const mayCause = (high: Totals, status: DamageType) =>
    high[STAT[status]] > DUST ||
    setup.attacks.some(
      ({ shares, forcedProcs }) => shares[STAT[status]] > 0 || forcedProcs.includes(status),
    );

  const arrangementsOf = pairing
    ? remembered((all: Arrangement[]) => all.filter(pairing.matches))
    : (all: Arrangement[]) => all;
  const reachable = (totals: Totals) => arrangementsOf(table.arrangementsOf(totals));

  let bestArrangement: Arrangement;
  function bestIn(tried: readonly Arrangement[], plain: Totals, scoreIn: GoalScorer["score"]) {
    let best = NO_BUILD;
    let loaded: Totals | undefined;
    for (let at = 0; at < tried.length; at++) {
      const { order } = tried[at];
      const seen = demands || !scorer.readsLiveParts ? withTriggered(plain, order) : plain;
      if (demands && !demands.mayBeMet(seen, seen, order)) continue;
      const totals = scorer.readsLiveParts ? plain : seen;
      if (totals !== loaded || totals === scratch) scorer.load(totals);
      loaded = totals;
      const figure = scoreIn(totals, order);
      if (!beats(figure, best)) continue;
      best = figure;
      bestArrangement = tried[at];
    }
    return best;
  }

  const { sketch: sketchIn } = scorer;
  const likely =
    sketchIn &&
    new LikelyOrders(
      (arrangement, totals) => bestIn([arrangement], totals, sketchIn),
      (tried, totals) => ({ score: bestIn(tried, totals, scorer.score), best: bestArrangement }),
    );
  const score: Problem["score"] = likely
    ? (totals) => likely.score(reachable(totals), totals)
    : (totals) => bestIn(reachable(totals), totals, scorer.score);

  function bound(highest: Totals, lowest: Totals): number {
    for (const total of switches)
      if (highest[total] - lowest[total] > DUST) return Number.POSITIVE_INFINITY;
    const low = pairing ? pairing.lifted(lowest) : lowest;
    const order = pairing?.isSettled(highest, low) ? pairing.order : undefined;
    const high = withTriggered(highest, order);
    if (demands && !demands.mayBeMet(high, low, order)) return NO_BUILD;
    return scorer.bound(high, low);
  }

  function placeOf(item: Equipped): number {
    const elements = elementsOf(item);
    return elements.length > 1 ? BUNDLE : (elements[0] ?? NO_ELEMENT);
  }

  const { goal } = build.scenario;
  const readsTypes = goal === "kill" || isDamageGoal(goal);
  const choices = pairing?.choices ?? table.choices;
  const directions = mergeDirections([scorer.directions, ...(demands?.directions ?? [])]);
  return {
    slots: slotCountsOf(openSlots),
    base,
    choices,
    limits: [...(scope.isModsOnly ? [] : fullFormaLimits(openSlots)), ...(pairing?.needs ?? [])],
    capacity: capacityOf(openSlots),
    directions: directionsOf(table, directions, readsTypes, scorer.readsLiveParts).with(
      ELEMENT_COUNTS,
      readsTypes || demands || pairing || triggered.length > 0 ? "eitherWay" : "ignored",
    ),
    themeOf: (total) => THEMES[total] ?? "",
    switches,
    start: pairing?.start,
    score,
    sketch: likely && ((totals) => likely.sketch(reachable(totals), totals)),
    bound,
    buildOf(options) {
      score(totalsWith(base, options), NO_BUILD);
      const slots = [...cheapestPlacement(openSlots, modsOf(options))];
      const free = freeSlots(build.weapon, build.slots, "mod");
      const waiting = free.flatMap((slot) => slots[slot] ?? []);
      for (const [position, element] of bestArrangement.placement.entries()) {
        const next = waiting.findIndex((item) => placeOf(item) === element);
        slots[free[position]] = next < 0 ? null : waiting.splice(next, 1)[0];
      }
      return { ...build, slots };
    },
  };
}
