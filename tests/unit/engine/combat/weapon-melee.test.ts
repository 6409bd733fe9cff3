import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { build, dealt, ratio, weapon } from "../../helpers/builds.ts";

describe("melee", () => {
  const at = (combo, mods = []) => build("Nikana Prime", mods, { scenario: { levels: { combo } } });

  test("combo multiplies heavy attacks only", () => {
    expect(
      [
        ratio(at(1), "heavyHit", "perHit"),
        ratio(at(3), "heavyHit", "perHit"),
        ratio(at(3), "slideHit", "perHit"),
      ].map(Math.round),
    ).toEqual([5, 15, 2]);
    expect(damageFigure(at(12), "perHit")).toBe(damageFigure(at(1), "perHit"));
  });

  test("a glaive's detonation is its heavy attack, apart from the throw", () => {
    const gain = (mode) => {
      const hit = (combo) =>
        damageFigure(
          build("Glaive Prime", [], { mode, scenario: { levels: { combo } } }),
          "perHit",
        );
      return Math.round(hit(12) / hit(1));
    };
    const thrown = weapon("Glaive Prime").modes.filter(({ melee }) => melee === "thrown");
    expect(thrown.map(({ id, attacks }) => [attacks.map(({ name }) => name), gain(id)])).toEqual([
      [["Throw", "Throw Bounce Explosion"], 1],
      [["Throw Recall Explosion"], 12],
      [["Charged Throw", "Charged Throw Bounce Explosion"], 1],
      [["Charged Throw Recall Explosion"], 12],
    ]);
  });

  test("initial combo is a floor", () =>
    expect(ratio(at(1, ["Corrupt Charge"]), "heavyHit", "perHit")).toBeCloseTo(10));

  test("heavy-only bonuses", () => {
    expect(ratio(at(1, ["Killing Blow"]), "heavyHit", "perHit")).toBeCloseTo(5 * 2.2);
    expect(ratio(at(1, ["True Steel"]), "heavyHit", "perHit")).toBeCloseTo(
      (5 * (1 + 0.28 * 3.4 * 1.4)) / (1 + 0.28 * 2.2 * 1.4),
      2,
    );
  });

  test("Weeping Wounds", () =>
    expect(dealt(at(12, ["Weeping Wounds"])).statusChance).toBeCloseTo(0.28 * 5.4));
});
