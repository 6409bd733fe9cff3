import { describe, expect, test } from "vitest";
import { goalFigures } from "#engine/combat/figures/weapon-figures.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { build, dealt, figures, perk, ratio, weapon } from "../../helpers/builds.ts";

describe("guns", () => {
  test.each([
    ["auto", build("Braton"), "sustained", 45 / (45 / 8.75 + 2)],
    ["a beam spends half a round a tick", build("Amprex"), "sustained", 200 / (200 / 12 + 2.6)],
    [
      "a bow reloads for each arrow, and fire rate counts twice",
      build("Paris Prime", ["Speed Trigger"], { mode: "Charged_Shot" }),
      "sustained",
      1 / (0.5 / 2.2 + 0.7),
    ],
    ["charge", build("Opticor"), "burst", 1 / (2 + 1)],
    ["the Lanka only charges", build("Lanka", [], { mode: "Charged_Shot" }), "burst", 1],
    [
      "a grenade for each emptied magazine",
      build("Catabolyst", [], { mode: "Reload_From_Empty_Impact" }),
      "burst",
      1 / (62 / 12 + 1.7),
    ],
    [
      "a grenade for each early reload",
      build("Catabolyst", ["Quickdraw"], { mode: "Partial_Reload_Impact" }),
      "sustained",
      1 / (1 / 12 + 1.7 / 1.48),
    ],
    [
      "a cube costs its ammo however it is set off",
      build("Quanta", [], { mode: "Cube_shot_by_player" }),
      "sustained",
      6 / (6 / 4 + 2),
    ],
    ["the Vectis reloads at once", build("Vectis"), "sustained", 1],
    ["semi-auto stops at 10", build("Aklato", ["Gunslinger", "Anemic Agility"]), "burst", 10],
    [
      "a window that the magazine outlasts",
      build("Braton", [], { scenario: { burstWindow: 2 } }),
      "burst",
      8.75,
    ],
    [
      "a window that ends in the reload",
      build("Tigris", [], { scenario: { burstWindow: 2 } }),
      "burst",
      1,
    ],
    [
      "a window of several magazines",
      build("Vectis", [], { scenario: { burstWindow: 2 } }),
      "burst",
      1,
    ],
  ])("%s", (_, own, goal, shotsPerSecond) =>
    expect(ratio(own, goal, "singleShot")).toBeCloseTo(shotsPerSecond),
  );

  test("a first-shot bonus is spread over the magazine", () => {
    const [own, bare] = [build("Vectis Prime", ["Primed Chamber"]), build("Vectis Prime")];
    expect(
      ["firstShot", "singleShot", "burst"].map(
        (goal) => damageFigure(own, goal) / damageFigure(bare, goal),
      ),
    ).toEqual([2, 1.5, 1]);
  });

  test("and reaches every shot of a burst where the magazine holds one", () =>
    expect(
      damageFigure(build("Vectis", ["Primed Chamber"]), "burst") /
        damageFigure(build("Vectis"), "burst"),
    ).toBeCloseTo(2));

  test("a headshot triples the hit and doubles the critical multiplier; an explosion never is one", () => {
    const gain = (name, options = {}) =>
      damageFigure(build(name, [], { ...options, scenario: { headshotChance: 1 } })) /
      damageFigure(build(name, [], options));
    expect(gain("Braton Prime")).toBeCloseTo((3 * (1 + 0.12 * 3)) / 1.12, 2);
    expect([gain("Arca Plasmor"), gain("Talons")]).toEqual([1, 1]);
  });

  test("spores come only from a headshot", () => {
    const [{ breakdown }] = goalFigures(build("Zymos", [], { scenario: { headshotChance: 0 } }));
    expect(breakdown.attacks.filter(({ value }) => value > 0).map(({ name }) => name)).toEqual([
      "Normal Attack",
      "Radial Attack",
    ]);
  });

  test("falloff", () => {
    const at = (distance) =>
      damageFigure(build("Hek", [], { scenario: { distance } })) / damageFigure(build("Hek"));
    const { reduction } = weapon("Hek").modes[0].attacks[0].falloff;
    expect([at(10), at(15), at(99)].map((share) => Number(share.toFixed(6)))).toEqual(
      [1, 1 - reduction / 2, 1 - reduction].map((share) => Number(share.toFixed(6))),
    );
  });

  test("zoom and the sniper combo", () => {
    const at = (levels) => build("Rubico Prime", [], { scenario: { levels } });
    expect(
      [dealt(at({})).critMultiplier, dealt(at({ zoomed: 0 })).critMultiplier].map((value) =>
        value.toFixed(1),
      ),
    ).toEqual(["4.5", "3.0"]);
    expect(damageFigure(at({ "W-sniperCombo": 3 })) / damageFigure(at({}))).toBeCloseTo(2.5);
  });

  test("magazine mods do not reach an Incarnon form", () => {
    expect(
      figures(build("Soma Prime", ["Magazine Warp"], { mode: "Incarnon_Form" })),
    ).toMatchObject({ magazine: 200, multishot: 8 });
  });

  test("a perk that needs a low critical chance switches itself off", () => {
    const multiplier = (mods) =>
      figures(
        build("Furis", mods, {
          perks: perk("Furis", "Prelude of Might"),
          overrides: { critChance: 0.2 },
        }),
      ).critMultiplier;
    expect([multiplier([]), multiplier(["Pistol Gambit"])]).toEqual([5, 2]);
  });

  test("overridden base stats take mods as the catalogue's do", () => {
    expect(
      figures(build("Braton", ["Serration"], { overrides: { slash: 100, magazine: 10 } })),
    ).toMatchObject({ slash: 265, magazine: 10 });
  });
});
