import { describe, expect, test } from "vitest";
import { playFigures } from "#engine/combat/figures/melee-figures.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { isPinned, withPin, withPinnedStyle, withPinsOnly } from "#engine/model/builds/pins.ts";
import { styleOf, stylesFor } from "#engine/model/builds/play-style.ts";
import { build, fresh, reopened, weapon } from "../../helpers/builds.ts";

const heaviesOf = (name) =>
  weapon(name).melee.heavies.map(({ strikes }) =>
    strikes
      .map(({ multiplier, forcedProcs, fires }) => [multiplier, ...forcedProcs, fires].join(" "))
      .map((text) => text.trim()),
  );

describe("heavy attacks", () => {
  test.each([
    ["Nikana Prime", [["5 slash"]]],
    ["Kronen Prime", [["2.5 slash", "2.5 slash"]]],
    ["Prisma Machete", [["1.5 slash", "1.5", "1.5", "1.5"], ["5"]]],
    ["Keratinos", [["7 impact slash"], ["7 slash"]]],
    ["Corufell", [["1 Charged_Projectile", "1 Charged_Projectile"]]],
    [
      "Syam",
      [
        ["5 slash", "1 First_Shockwave"],
        ["5 slash", "1 Second_Shockwave"],
      ],
    ],
    ["Glaive Prime", []],
  ])("of the %s", (name, expected) => expect(heaviesOf(name)).toEqual(expected));

  test("a Zaw strikes as its stance class does", () =>
    expect(weapon("Sepfahn").melee).toMatchObject({
      heavyMultiplier: 5,
      windUpSeconds: 0.5,
      followThrough: 0.7,
    }));
});

describe("play styles", () => {
  test.each([
    ["Nikana Prime", ["combo", "heavy", "slam"]],
    ["Glaive Prime", ["combo", "slam", "throw"]],
    ["Whipclaw", ["combo"]],
    ["Braton", []],
  ])("of the %s", (name, styles) => expect(stylesFor(weapon(name))).toEqual(styles));

  test("a link without a style swings the combo, and leaves the choice to Auto-fill", () => {
    const own = reopened(build("Glaive Prime"));
    expect([styleOf(own), isPinned(own, "style")]).toEqual(["combo", false]);
  });

  test("a link keeps the style, and who chose it", () => {
    const chosen = withPinnedStyle(fresh("Glaive Prime"), "throw");
    const [pinned, free] = [chosen, withPin(chosen, "style", false)].map(reopened);
    expect([pinned.style, free.style]).toEqual(["throw", "throw"]);
    expect([withPinsOnly(pinned).style, withPinsOnly(free).style]).toEqual(["throw", null]);
  });

  test("a mode that is one move leaves no style to choose", () =>
    expect(styleOf(build("Skana", [], { mode: "Slam_Attack", style: "heavy" }))).toBeUndefined());
});

describe("the pace of a style", () => {
  const played = (name, style, mods = [], rest = {}) =>
    playFigures(build(name, mods, { style, ...rest }));

  test("wind-up speed shortens the wind-up, and attack speed the swing", () => {
    expect(played("Nikana Prime", "heavy").seconds).toBeCloseTo(0.5 + 1 / 1.08);
    expect(played("Nikana Prime", "heavy", ["Killing Blow", "Fury"]).seconds).toBeCloseTo(
      0.5 / 1.6 + 1 / (1.08 * 1.3),
    );
  });

  test("a slam has a jump and no wind-up", () =>
    expect(played("Nikana Prime", "slam", ["Killing Blow"]).seconds).toBeCloseTo(1 + 1 / 1.08));

  test("a throw is charged, and released at the weapon's attack speed", () =>
    expect(played("Glaive Prime", "throw", ["Killing Blow"]).seconds).toBeCloseTo(0.75 + 0.8));

  test("heavy attacks strike at the initial combo, and wait for it", () => {
    const mods = ["Corrupt Charge", "Galvanized Reflex", "Killing Blow", "Primed Fury"];
    expect(played("Nikana Prime", "heavy").combo).toBe(1);
    // Of 110 points half are kept, and the rest come back at 40 a second.
    expect(played("Nikana Prime", "heavy", mods)).toMatchObject({ combo: 6, seconds: 55 / 40 });
  });

  test("the Dex Nikana's combo rises every 11 points", () =>
    expect(played("Dex Nikana", "heavy", ["Corrupt Charge"]).combo).toBe(3));

  test("a combo that the player set holds", () =>
    expect(played("Skana", "heavy", [], { scenario: { levels: { combo: 7 } } }).combo).toBe(7));

  test("a quicker combo is at the top for more of the fight", () => {
    const [slow, quick] = [[], ["True Punishment"]].map(
      (mods) => played("Nikana Prime", "combo", ["Blind Justice", ...mods]).combo,
    );
    // 220 points at 7.9 a second take 28 s of 180, at a mean of 5.5 under the top.
    expect(slow).toBeCloseTo(12 - (5.5 * 27.9) / 180, 1);
    expect(12 - quick).toBeCloseTo((12 - slow) / 2);
  });

  test("a slam in the Incarnon form has the form's bonuses", () => {
    const own = build("Magistar", [], { mode: "Incarnon_Form", style: "slam" });
    const [slam] = prepare(own, "dealt", "played").profile.attacks;
    // 630, with +100% damage, at the ×2 of 30 initial combo.
    expect(slam.damageAt(0)).toBeCloseTo(630 * 2 * 2);
  });
});
