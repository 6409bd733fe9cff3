import { expect, test } from "vitest";
import { statusBehind } from "#engine/effects/conditions.ts";
import { isDamageType } from "#engine/effects/damage-types.ts";
import { isArcane } from "#engine/loadout/loadout.ts";
import { withScenario } from "#engine/weapon/build.ts";
import { usedControls } from "#engine/weapon/controls.ts";
import { damageFigure } from "#engine/weapon/damage.ts";
import { build, catalogue, dealt, figures, mod, perk } from "./helpers.ts";
import { autoFill } from "./optimiser-helpers.ts";

const stacks = (own) => usedControls(own).find(({ condition }) => statusBehind(condition)).level;

test.each([
  ["Lex", ["Cascadia Flare", "Heated Charge"], 40],
  ["Lex", ["Cascadia Flare"], 0],
  ["Lex", ["Cascadia Flare", "Heated Charge", "Deep Freeze"], 0],
  ["Lex", ["Cascadia Flare", "Pathogen Rounds", "Deep Freeze", "Heated Charge"], 40],
  ["Torid", ["Primary Blight"], 40],
  ["Torid", ["Primary Blight", "Cryo Rounds"], 0],
])("typical stacks of %s with %j", (name, mods, expected) =>
  expect(stacks(build(name, mods))).toBe(expected),
);

test("the stacks count in a fight, unless the player sets them", () => {
  const own = build("Torid", ["Primary Blight"]);
  const off = withScenario(own, { levels: { [usedControls(own)[0].key]: 0 } });
  expect([dealt(own), dealt(off), figures(own)].map(({ multishot }) => multishot)).toEqual([
    1.72, 1, 1,
  ]);
});

test("a perk waits for its status effect too, and a frame's arcane for an ability", () => {
  expect(stacks(build("Latron", [], { perks: perk("Latron", "Riddled Target") }))).toBeGreaterThan(
    0,
  );
  expect(usedControls(build("Ignis", ["Arcane Hot Shot"]))).toMatchObject([{ level: 0 }]);
});

test("such bonuses are gains, change no damage type and sit on nothing that auto-fill places", () => {
  const waiting = ({ effects }) => effects.filter(({ when }) => when.some(statusBehind));
  const perks = catalogue.weapons.flatMap(({ tiers }) => tiers.flatMap((tier) => tier.perks));
  const effects = [...catalogue.mods, ...perks].flatMap(waiting);
  expect(
    effects.filter(({ stat, value }) => value < 0 || isDamageType(stat) || /^to[A-Z]/.test(stat)),
  ).toEqual([]);
  expect(catalogue.mods.filter((own) => !isArcane(own.slot) && waiting(own).length > 0)).toEqual(
    [],
  );
});

test.each([
  ["Braton", [], 40],
  ["Torid", [], 40],
  ["Braton", ["Infected Clip", "Cryo Rounds"], 0],
])(
  "auto-fill of %s with Primary Blight and %j reports the figure that it reaches",
  (name, kept, expected) => {
    const start = build(name, ["Primary Blight", ...kept]);
    const value = autoFill(start, catalogue.mods);
    const filled = { ...start, loadout: value.loadout };
    expect(value.score / damageFigure(filled)).toBeCloseTo(1, 8);
    expect(stacks(filled)).toBe(expected);
  },
);

test("auto-fill leaves out an element that would switch the arcane off", () => {
  const start = build("Torid", ["Primary Blight"]);
  const value = autoFill(start, ["Cryo Rounds", "Serration"].map(mod));
  expect(value.score).toBeCloseTo(damageFigure(build("Torid", ["Primary Blight", "Serration"])));
});
