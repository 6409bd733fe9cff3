import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { hostOf, newBuild } from "#engine/model/builds/weapon-build.ts";
import { isLegal } from "#engine/model/slots/fit.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { withStaplesIn } from "#engine/optimiser/weapon/advice.ts";
import { optimise } from "#engine/optimiser/weapon/problem/problems.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { poolOf } from "#engine/optimiser/weapon/problem/variants.ts";
import { allWeapons } from "../../helpers/arbitraries.ts";
import { build, mod, modNames, withUnknownDamage } from "../../helpers/builds.ts";
import { ask, fill, MODS_ONLY, owning } from "../../helpers/optimiser.ts";

describe("auto-fill for a damage figure", () => {
  const slotsOf = async (own, names) => (await fill(own, owning(...names))).best.slots;

  test("takes a set whose pieces win only together", async () => {
    const own = build(
      "Skiajati",
      ["Reach", "Fury", "Lasting Sting", "Finishing Touch", "Life Strike", "Body Count"],
      { scenario: { faction: "sentient" } },
    );
    const slots = await slotsOf(own, [
      "Sacrificial Pressure",
      "Sacrificial Steel",
      "Primed Pressure Point",
      "True Steel",
    ]);
    expect(modNames(slots).slice(6).sort()).toEqual(["Sacrificial Pressure", "Sacrificial Steel"]);
  });

  test("takes a smaller magazine where that is better, and leaves out what does nothing", async () => {
    const own = build("Vectis Prime", [], { scenario: { goal: "singleShot" } });
    expect(
      modNames(
        await slotsOf(own, ["Primed Chamber", "Depleted Reload", "Magazine Warp", "Speed Trigger"]),
      ).sort(),
    ).toEqual(["Depleted Reload", "Primed Chamber"]);
  });

  test("gives the one-at-a-time fill first, and then beats it", () => {
    const reports = [];
    const { best, firstScore } = optimise(
      ask(build("Kuva Bramma")),
      MODS_ONLY,
      (standing) => standing.best && reports.push(standing.best.score),
    );
    expect(reports[0]).toBe(firstScore);
    expect(best.score).toBeGreaterThan(firstScore * 1.01);
  });

  test("keeps slots for range and combo duration, unless told not to or a mod has them", async () => {
    const owned = ["Reach", "Primed Reach", "Drifting Contact", "Body Count", "Pressure Point"];
    const staples = async (own) =>
      modNames(await slotsOf(own, owned))
        .filter((name) => /Reach|Drifting|Body Count/.test(name))
        .sort();
    expect(await staples(build("Skana"))).toEqual(["Drifting Contact", "Primed Reach"]);
    expect(
      await staples(build("Skana", ["Body Count"], { constraints: { requireRange: false } })),
    ).toEqual(["Body Count"]);
  });

  test("says why it cannot run", () => {
    expect(whyNotFillable(build("Hek", ["Hell's Chamber", "Galvanized Hell"]))).toBe("conflict");
    expect(whyNotFillable(withUnknownDamage(build("Haalvu")))).toBe("unknownDamage");
    expect(whyNotFillable(build("Sirocco"))).toBeUndefined();
  });

  test("is legal, and scores what the builder shows, on weapons and modes of every kind", () => {
    const builds = allWeapons
      .filter(({ category }) => category !== "amp")
      .flatMap((one) => one.modes.map((mode) => newBuild(one, mode)))
      .filter((own) => own.mode.doubt !== "unknownDamage")
      .filter((_, index) => index % 15 === 0);
    expect(builds.length).toBeGreaterThan(90);
    for (const own of builds) {
      const { best, firstScore } = optimise(withStaplesIn(ask(own)), MODS_ONLY);
      const {
        build: { slots },
        score: found,
      } = best;
      const label = `${own.weapon.name} ${own.mode.id}`;
      expect(
        isLegal(hostOf(own), slots) && modNames(slots).length === 8 && found >= firstScore,
        label,
      ).toBe(true);
      expect(damageFigure({ ...own, slots }) / found, label).toBeCloseTo(1, 8);
    }
  });
});

test.each([
  ["Serration", 11],
  ["Double Tap", 1],
  ["Critical Precision", 1],
])("under a Forma budget, %s is tried at %i ranks", (name, ranks) => {
  const host = name === "Critical Precision" ? "Tiberon Prime" : "Latron Prime";
  const own = build(host, [], { constraints: { formaBudget: 0 } });
  expect(poolOf({ build: own, owned: [atMaxRank(mod(name))] })).toHaveLength(ranks);
});
