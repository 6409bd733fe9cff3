import fc from "fast-check";
import { expect, test } from "vitest";
import { isLegal } from "#engine/loadout/fit.ts";
import { planForma } from "#engine/loadout/forma.ts";
import { atMaxRank, slotTakes } from "#engine/loadout/loadout.ts";
import { unitScore } from "#engine/unit/figures.ts";
import { fillUnit, unitRequest } from "#engine/unit/fill.ts";
import { UNIT_FIGURES } from "#engine/unit/goals.ts";
import { conflictingDemands, reachOf } from "#engine/unit/reach.ts";
import { modNames } from "./helpers.ts";
import { allMods, item, sheet, unit } from "./unit-helpers.ts";

const EVERYTHING = allMods.map(atMaxRank);

/** With sets, families, trade-offs, and every stat of which more is not always better. */
const POOL = [
  ...[
    "Umbral Intensify",
    "Umbral Vitality",
    "Intensify",
    "Blind Rage",
    "Overextended",
    "Fleeting Expertise",
  ],
  ...[
    "Narrow Minded",
    "Primed Vigor",
    "Catalyzing Shields",
    "Power Drift",
    "Cunning Drift",
    "Physique",
    "Steel Charge",
  ],
  ...["Arcane Bellicose", "Arcane Expertise", "Arcane Battery", "Arcane Persistence", "Adaptation"],
].map(item);

/** They leave three ordinary slots and little capacity. */
const PINNED = ["Umbral Fiber", "Primed Flow", "Natural Talent", "Fortitude", "Quick Thinking"];

const MINIMUMS = {
  strength: 1.3,
  range: 1.1,
  efficiency: 1,
  shield: 500,
  shieldGate: 1.35,
  health: 700,
};

/** Every way to put the pool into the free slots, legal or not. */
function everyLoadout(slots, loadout, [next, ...rest]) {
  if (!next) return [loadout];
  const free = slots.map(({ kind }, slot) =>
    !loadout[slot] && slotTakes(kind, next.mod) ? kind : undefined,
  );
  const places = [...new Set(free.filter(Boolean))].map((kind) =>
    loadout.with(free.indexOf(kind), next),
  );
  return [loadout, ...places].flatMap((own) => everyLoadout(slots, own, rest));
}

function isAllowed(build, figure) {
  const { minimums, formaBudget } = build.scenario;
  const meets = Object.entries(minimums).every(
    ([id, least]) => id === figure || unitScore(build, id) >= least - 1e-9,
  );
  if (!meets || !isLegal(build.unit, build.loadout)) return false;
  const plan = formaBudget === null ? undefined : planForma(build.unit, build.loadout);
  return !plan || (plan.fits && plan.forma <= formaBudget);
}

test("both ends of every figure equal brute force on small pools", () => {
  const questions = fc.record({
    id: fc.constantFrom("Excalibur", "Jade", "Hildryn"),
    figure: fc.constantFrom(...UNIT_FIGURES),
    pool: fc.shuffledSubarray(POOL, { minLength: 7, maxLength: 7 }),
    minimums: fc.subarray(Object.entries(MINIMUMS), { maxLength: 2 }).map(Object.fromEntries),
    formaBudget: fc.option(fc.nat(2), { freq: 2 }),
    preset: fc.constantFrom("none", "full"),
  });
  fc.assert(
    fc.property(questions, ({ id, figure, pool, ...scenario }) => {
      const start = unit(id, PINNED, { scenario });
      const values = everyLoadout(start.unit.slots, start.loadout, pool)
        .map((loadout) => ({ ...start, loadout }))
        .filter((own) => isAllowed(own, figure))
        .map((own) => unitScore(own, figure));
      const request = unitRequest(start, pool);
      const { best, isProven } = fillUnit(request, figure);
      expect([isProven, Boolean(best)]).toEqual([true, values.length > 0]);
      if (!best) return;
      expect(isAllowed(best.build, figure)).toBe(true);
      expect(unitScore(best.build, figure)).toBeCloseTo(Math.max(...values), 6);
      expect(reachOf(request, figure).lowest).toBeCloseTo(Math.min(...values), 6);
    }),
  );
});

test("most strength with range at least 145% and efficiency at least 100%", () => {
  const start = unit("Rhino", ["Ironclad Charge"], {
    scenario: { minimums: { range: 1.45, efficiency: 1 } },
  });
  const { best, isProven, firstScore } = fillUnit(unitRequest(start, EVERYTHING), "strength");
  const { strength, range, efficiency } = sheet(best.build);
  expect([isProven, range >= 1.45, efficiency >= 1, strength > firstScore]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(modNames(best.build.loadout)).toEqual(
    expect.arrayContaining(["Ironclad Charge", "Blind Rage"]),
  );
});

test("range reaches from Narrow Minded's 34% to the game's 280%", () => {
  const { lowest, highest, isProven } = reachOf(unitRequest(unit("Nova"), EVERYTHING), "range");
  expect([lowest.toFixed(2), highest.toFixed(2), isProven]).toEqual(["0.34", "2.80", true]);
});

test("a companion takes a link mod only where its frame makes that the better one", () => {
  const fill = (health) =>
    modNames(
      fillUnit(unitRequest(unit("Carrier", [], { owner: { health } }), EVERYTHING), "health").best
        .build.loadout,
    );
  expect([fill(1100), fill(1200)]).toEqual([["Enhanced Vitality"], ["Link Vitality"]]);
});

test("where nothing fits, only the demands that exclude each other are named", async () => {
  const minimums = { range: 2.7, duration: 3, health: 400 };
  const request = unitRequest(
    unit("Nova", [], { scenario: { minimums, formaBudget: 9 } }),
    EVERYTHING,
  );
  expect(fillUnit(request, "strength")).toMatchObject({ best: undefined, isProven: true });
  expect(await conflictingDemands(request, "strength")).toEqual(["duration", "range"]);
});
