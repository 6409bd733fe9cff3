import { expect } from "vitest";
import { TYPE_COUNT } from "#engine/effects/damage-types.ts";
import { STAT } from "#engine/effects/stats.ts";
import { killMomentOf } from "#engine/fight/kill-time.ts";
import { isDoubtful, isLegal, refusal } from "#engine/loadout/fit.ts";
import { planForma } from "#engine/loadout/forma.ts";
import { atMaxRank } from "#engine/loadout/loadout.ts";
import { sum } from "#engine/numbers.ts";
import { fillRequest, provenFill } from "#engine/optimiser/auto-fill.ts";
import { combinationsOf, optimise } from "#engine/optimiser/weapon/question.ts";
import { isSearched } from "#engine/optimiser/weapon/variants.ts";
import { BONUS_ELEMENTS, hostOf } from "#engine/weapon/build.ts";
import { damageFigure } from "#engine/weapon/damage.ts";
import { typeShares } from "#engine/weapon/elements.ts";
import { equip } from "#engine/weapon/gains.ts";
import { swingOf } from "#engine/weapon/goals.ts";
import { prepare } from "#engine/weapon/setup.ts";
import { STAT_RULES } from "#engine/weapon/stat-figures.ts";

export const localSolver = {
  solve: async (request) => optimise(request),
  solveAside: async (request) => optimise(request),
  combinationsOf: async (request) => combinationsOf(request),
};

export const expectEqual = (actual, expected) =>
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-7 * Math.abs(expected));

/** A build's score by the builder's own code, or −1 where it breaks a constraint. It shares nothing with the search. */
export function judge({ aim, minimums, required, forbidden, formaBudget }, own) {
  const { setup, totals, order } = prepare(
    own,
    "dealt",
    aim.kind === "damage" ? swingOf(own.scenario.goal) : "normal",
  );
  const read = (stat) => STAT_RULES[stat].read(setup, totals, own.weapon);
  const meets = ({ stat, value }) =>
    STAT_RULES[stat].lessIsBetter
      ? read(stat) <= value * (1 + 1e-9)
      : Math.max(0, read(stat) ?? 0) >= value * (1 - 1e-9);
  const deals = (type) =>
    setup.attacks.some(
      ({ shares }) =>
        typeShares(shares, totals, order, new Float64Array(TYPE_COUNT))[STAT[type]] > 1e-10,
    );
  if (!minimums.every(meets) || !required.every(deals) || forbidden.some(deals)) return -1;
  if (formaBudget !== null) {
    const { fits, forma } = planForma(own.weapon, own.loadout, own.polarities ?? undefined, true);
    if (!fits || forma > formaBudget) return -1;
  }
  if (aim.kind === "damage") return damageFigure(own);
  if (aim.kind === "kill")
    return aim.targets.length / sum(aim.targets.map((target) => killMomentOf(own, target)));
  return STAT_RULES[aim.stat].lessIsBetter ? 1 / read(aim.stat) : Math.max(0, read(aim.stat) ?? 0);
}

/** Every mod in every free slot, with every perk and bonus element that the request asks for. */
export function everyBuild({ build, owned, extras }) {
  let builds = [build];
  for (const [tier, { perks }] of extras.includes("perks") ? build.weapon.tiers.entries() : []) {
    builds = builds.flatMap((own) =>
      perks.map((_, perk) => ({ ...own, perks: own.perks.with(tier, perk) })),
    );
  }
  if (extras.includes("bonusElement") && build.bonusElement) {
    builds = builds.flatMap((own) =>
      BONUS_ELEMENTS.map((type) => ({ ...own, bonusElement: { ...own.bonusElement, type } })),
    );
  }
  for (const [slot, { kind }] of build.weapon.slots.entries()) {
    if (build.loadout[slot] || !isSearched(kind, extras)) continue;
    builds = builds.flatMap((own) => {
      const host = hostOf(own);
      const fitting = owned.filter(
        ({ mod }) => !refusal(host, own.loadout, slot, mod) && !isDoubtful(host, mod),
      );
      return [own, ...fitting.map((item) => equip(own, slot, item))];
    });
  }
  return builds.filter((own) => isLegal(hostOf(own), own.loadout));
}

/** The builder's Auto-fill, from these mods at full rank. */
export function autoFill(own, mods) {
  const request = fillRequest(own, mods.map(atMaxRank));
  return provenFill(request, optimise(request));
}
