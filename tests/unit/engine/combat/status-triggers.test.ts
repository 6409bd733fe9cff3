import { expect, test } from "vitest";
import { usedControls } from "#engine/combat/figures/controls.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { statusBehind } from "#engine/model/effects/conditions.ts";
import { isDamageType } from "#engine/model/effects/damage-types.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { build, catalogue, dealt, figures, mod, perk } from "../../helpers/builds.ts";
import { bestMods } from "../../helpers/optimiser.ts";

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
    const { build: filled, score } = bestMods(start, catalogue.mods);
    expect(score / damageFigure(filled)).toBeCloseTo(1, 8);
    expect(stacks(filled)).toBe(expected);
  },
);

test("auto-fill leaves out an element that would switch the arcane off", () => {
  const start = build("Torid", ["Primary Blight"]);
  const value = bestMods(start, ["Cryo Rounds", "Serration"].map(mod));
  expect(value.score).toBeCloseTo(damageFigure(build("Torid", ["Primary Blight", "Serration"])));
});

const typesOn = (own) => prepare(own, "dealt").setup.statusTypes;

test.each([
  ["Braton", [], {}, 3],
  ["Braton", ["Hellfire"], {}, 4],
  ["Braton", ["Cryo Rounds", "Infected Clip"], {}, 4],
  ["Braton", ["Cryo Rounds", "Infected Clip", "Hellfire"], {}, 5],
  ["Ignis", [], {}, 1],
  ["Ignis", ["Cryo Rounds"], {}, 1],
  ["Braton", [], { overrides: { statusChance: 0 } }, 0],
  ["Braton", [], { scenario: { preset: "none" } }, 0],
  ["Ignis", [], { scenario: { preset: "full" } }, 5],
  ["Braton", [], { scenario: { levels: { statusTypes: 2 } } }, 2],
])("the target of %s with %j and %j has %d status types", (name, mods, rest, count) =>
  expect(typesOn(build(name, mods, rest))).toBe(count),
);

test("Condition Overload gains 80% for each status type that the build causes", () => {
  const gain = (...mods) =>
    damageFigure(build("Skana", ["Condition Overload", ...mods])) /
    damageFigure(build("Skana", mods));
  expect([gain(), gain("Molten Impact")]).toEqual([expect.closeTo(3.4), expect.closeTo(4.2)]);
});
