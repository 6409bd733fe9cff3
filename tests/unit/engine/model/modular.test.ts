import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { withWeapon } from "#engine/model/builds/weapon-build.ts";
import { build, figures, weapon } from "../../helpers/builds.ts";

describe("modular weapons", () => {
  test.each([
    [
      "KITGUN-Catchmoon-Haymaker-Splat",
      {
        heat: 269,
        impact: 191,
        fireRate: 1.17,
        critChance: 0.35,
        critMultiplier: 2.3,
        statusChance: 0.13,
        magazine: 11,
        reloadSeconds: 1.7,
      },
    ],
    [
      "KITGUN-Vermisplicer-Gibber-Ramflare",
      {
        total: 70,
        multishot: 5,
        critChance: 0.17,
        critMultiplier: 1.7,
        statusChance: 0.39,
        magazine: 43,
      },
    ],
    [
      "ZAW-5-0-B",
      { total: 268, slash: 174.2, attackSpeed: 0.716, critChance: 0.34, statusChance: 0.12 },
    ],
    [
      "ZAW-A-6-A",
      { total: 221.4, viral: 66.1, attackSpeed: 1.116, critChance: 0.36, critMultiplier: 2.2 },
    ],
    ["AMP-177", { void: 3000, critChance: 0.58, critMultiplier: 2.6, magazine: 100 }],
  ])("%s", (id, expected) => expect(figures(build(id))).toMatchObject(expected));

  test("a Catchmoon's pistol mods stay when it takes a primary grip, but no longer count", () => {
    const secondary = build("KITGUN-Catchmoon-Haymaker-Splat", [
      "Hornet Strike",
      "Barrel Diffusion",
    ]);
    const bare = build("KITGUN-Catchmoon-Tremor-Splat");
    const primary = withWeapon(secondary, bare.weapon);
    expect([figures(primary), damageFigure(primary)]).toEqual([figures(bare), damageFigure(bare)]);
    expect(damageFigure(withWeapon(primary, secondary.weapon))).toBe(damageFigure(secondary));
    expect(figures(secondary).multishot).toBe(2.2);
  });

  test.each([
    ["KITGUN-Gaze", "KITGUN-Gaze-Gibber-Killstream"],
    ["kitgun-rattleguts-Nope-marcoarcroid", "KITGUN-Rattleguts-Lovetap-MarcoArcroid"],
    ["ZAW-3--", "ZAW-3--"],
    ["AMP-x29", "AMP-x20"],
  ])("%s falls back to %s", (id, expected) => expect(weapon(id).id).toBe(expected));
});
