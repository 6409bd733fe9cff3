import { describe, expect, test } from "vitest";
import { critTiers } from "#engine/combat/figures/crit-tiers.ts";
import { statusReport } from "#engine/combat/figures/status-report.ts";
import { customBuff } from "#engine/model/builds/custom-buff.ts";
import { build } from "../../helpers/builds.ts";

describe("status and criticals", () => {
  const row = (own, type) => statusReport(own).rows.find((found) => found.type === type);

  test("a Slash tick (wiki: Slash Damage), six times for each proc", () => {
    const overrides = { impact: 0, puncture: 0, slash: 100, critChance: 0 };
    const slash = row(
      build("Braton", ["Serration", "Bane of Grineer", "Rifle Elementalist"], {
        overrides,
        scenario: { faction: "grineer" },
      }),
      "slash",
    );
    expect(slash.damagePerSecond / slash.perSecond / 6).toBeCloseTo(297.82, 1);
  });

  test("Hunter Munitions bleeds from critical hits, at their damage", () => {
    const overrides = {
      impact: 100,
      puncture: 0,
      slash: 0,
      critChance: 0.5,
      critMultiplier: 4,
      statusChance: 0,
    };
    const slash = row(build("Braton", ["Hunter Munitions"], { overrides }), "slash");
    expect(slash.chance).toBeCloseTo(0.15);
    expect(slash.damagePerSecond / slash.perSecond / 6).toBeCloseTo(401 * 0.35, 0);
  });

  test("a beam's status damage grows with the square of multishot", () => {
    const at = (multishot) =>
      statusReport(
        build("Ignis", [], { buffs: [customBuff([{ stat: "multishot", value: multishot }])] }),
      ).damagePerSecond;
    expect(at(2) / at(0)).toBeCloseTo(9, 0);
  });

  test("tier odds, with the Vigilante set", () => {
    const odds = (mods) =>
      critTiers(build("Lenz", mods)).map(({ tier, chance }) => [tier, Number(chance.toFixed(4))]);
    expect(odds(["Point Strike"])).toEqual([
      [1, 0.75],
      [2, 0.25],
    ]);
    expect(odds(["Vigilante Armaments"])).toEqual([
      [0, 0.5],
      [1, 0.475],
      [2, 0.025],
    ]);
  });
});
