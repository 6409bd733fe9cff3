import { describe, expect, test } from "vitest";
import { withPinnedStyle } from "#engine/model/builds/pins.ts";
import { fresh, modNames } from "../../helpers/builds.ts";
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

  test("adds a Tennokai mod to light attacks, but not the one that burns its wielder", async () => {
    const own = withPinnedStyle(fresh("Nikana Prime"), "combo");
    const names = modNames((await bestOf(own, "Mentor's Legacy", "Truth's Flame")).slots);
    expect(names).toContain("Mentor's Legacy");
    expect(names).not.toContain("Truth's Flame");
  });
});
