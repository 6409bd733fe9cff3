import { describe, expect, test } from "vitest";
import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { withPinnedStyle } from "#engine/model/builds/pins.ts";
import { build, fight, fresh, modNames } from "../../helpers/builds.ts";
import { fill, owning } from "../../helpers/optimiser.ts";

const BASICS = ["Primed Pressure Point", "Sacrificial Steel", "Organ Shatter", "Primed Fury"];
const bestOf = async (own, ...mods) => (await fill(own, owning(...BASICS, ...mods))).best;

describe("Auto-fill on a melee weapon", () => {
  test("throws a glaive, with the initial combo that a heavy attack wants", async () => {
    const best = await bestOf(fresh("Glaive Prime"), "Killing Blow", "Corrupt Charge");
    expect(best.style).toBe("throw");
    expect(modNames(best.slots)).toEqual(
      expect.arrayContaining(["Killing Blow", "Corrupt Charge"]),
    );
  });

  test("keeps the style that the player chose, and spares its combo duration", async () => {
    const own = withPinnedStyle(fresh("Glaive Prime"), "combo");
    const best = await bestOf(own, "Blood Rush", "Corrupt Charge");
    expect(best.style).toBe("combo");
    expect(modNames(best.slots)).toContain("Blood Rush");
    expect(modNames(best.slots)).not.toContain("Corrupt Charge");
  });

  test("gives heavy slams no arcane that needs light attacks", async () => {
    const own = withPinnedStyle(fresh("Magistar"), "slam");
    const names = modNames((await bestOf(own, "Melee Animosity", "Melee Exposure")).slots);
    expect(names).toContain("Melee Exposure");
  });

  test("adds a Tennokai mod to light attacks, but not the one that burns its wielder", async () => {
    const own = withPinnedStyle(fresh("Nikana Prime"), "combo");
    const names = modNames((await bestOf(own, "Mentor's Legacy", "Truth's Flame")).slots);
    expect(names).toContain("Mentor's Legacy");
    expect(names).not.toContain("Truth's Flame");
  });

  test("spends a slot on range in a pack, where it reaches more enemies", async () => {
    const own = withPinnedStyle(fresh("Nikana Prime"), "combo");
    const alone = { ...own, scenario: { ...own.scenario, crowd: "alone" } };
    const hasRange = async (asked) =>
      modNames((await bestOf(asked, "Primed Reach")).slots).includes("Primed Reach");
    expect([await hasRange(own), await hasRange(alone)]).toEqual([true, false]);
  });

  test("runs Melee Influence on the Dual Ichor, with Electricity left uncombined", async () => {
    const elements = ["Primed Fever Strike", "Volcanic Edge", "Voltaic Strike", "North Wind"];
    const arcanes = ["Melee Influence", "Melee Duplicate", "Melee Doughty"];
    const combo = ["Blood Rush", "Weeping Wounds", "Carving Mantis"];
    const best = await bestOf(fresh("Dual Ichor"), ...elements, ...arcanes, ...combo);
    expect(modNames(best.slots)).toEqual(expect.arrayContaining(["Melee Influence", ...combo]));
    expect(elementsIn(best)).toContain("electricity");
  });
});

test.each([
  ["Nikana Prime", "combo", ["Blind Justice", "Blood Rush", "Weeping Wounds", "Shocking Touch"]],
  ["Dual Ichor", "combo", ["Weeping Wounds", "North Wind", "Fever Strike", "Shocking Touch"]],
  ["Xoris", "throw", ["Killing Blow", "Corrupt Charge", "Shocking Touch"]],
])("the steady-state model knows what Melee Influence is worth on the %s", (name, style, mods) => {
  const [plain, spreading] = [[], ["Melee Influence"]].map((arcane) =>
    build(name, [...BASICS, ...mods, ...arcane], {
      style,
      scenario: { ...fight(), headshotChance: 0 },
    }),
  );
  const [simulated, expected] = [timePerKill, expectedTimePerKill].map(
    (time) => time(plain) / time(spreading),
  );
  expect(simulated).toBeGreaterThan(1.4);
  expect(Math.abs(Math.log(expected / simulated))).toBeLessThan(0.25);
});
