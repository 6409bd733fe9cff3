import { describe, expect, test } from "vitest";
import { decodeCatalogue, decodeNames } from "#engine/model/catalogue/codec.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { compileCatalogue, readSources } from "../../../scripts/catalogue/compile.ts";
import { encodeCatalogue, encodeNames } from "../../../scripts/catalogue/encode.ts";
import { addMissingKeys } from "../../../scripts/catalogue/link-keys.ts";
import { compileNames, readTranslations } from "../../../scripts/catalogue/names.ts";
import { readLinkKeys, tables } from "../../../scripts/catalogue/tables.ts";
import { catalogue, mod, weapon } from "../helpers/builds.ts";

const sources = readSources();
const count = (items, keyOf) =>
  items.reduce(
    (counts, item) => Object.assign(counts, { [keyOf(item)]: (counts[keyOf(item)] ?? 0) + 1 }),
    {},
  );
const damageOf = ({ damage }) =>
  Object.fromEntries(
    DAMAGE_TYPES.map((type, index) => [type, damage[index]]).filter(([, amount]) => amount),
  );

describe("counts", () => {
  test("658 weapons", () => {
    expect(catalogue.weapons).toHaveLength(658);
    expect(count(sources.weapons, ({ kind }) => kind)).toEqual({
      primary: 196,
      secondary: 148,
      melee: 225,
      archGun: 20,
      archMelee: 8,
      companion: 24,
      exalted: 36,
      amp: 1,
    });
    const primaries = catalogue.weapons.filter(
      ({ category }) => category === "rifle" || category === "shotgun",
    );
    expect(count(primaries, ({ className }) => className)).toMatchObject({
      Shotgun: 38,
      Bow: 23,
      Sniper: 15,
    });
    expect(catalogue.weapons.filter(({ maxRank }) => maxRank === 40)).toHaveLength(52);
    expect(catalogue.weapons.filter(({ hasBonusElement }) => hasBonusElement)).toHaveLength(51);
  });

  test("each of the 1,672 attacks is in one mode", () => {
    const own = catalogue.weapons
      .filter(({ name }) => name !== "Dark Split-Sword")
      .flatMap(({ modes }) =>
        modes.filter(
          ({ setting, incarnon, melee }) => setting !== "onFoot" && !(incarnon && melee),
        ),
      );
    expect(own.flatMap(({ attacks }) => attacks)).toHaveLength(1672);
  });

  test("1,139 mods with unique names, those that the package lacks, and 161 arcanes", () => {
    const mods = catalogue.mods.filter(({ slot }) => !isArcane(slot));
    expect(new Set(mods.map(({ name }) => name)).size).toBe(mods.length);
    expect(mods).toHaveLength(1139 + tables.mods.missingFromPackage.length);
    expect(catalogue.mods.length - mods.length).toBe(161);
    expect(count(mods, ({ slot }) => slot)).toMatchObject({ aura: 36, stance: 58 });
  });

  test("frames and companions", () => {
    expect(count(catalogue.roster.units, ({ kind }) => kind)).toEqual({
      frame: 119,
      necramech: 2,
      archwing: 5,
      sentinel: 17,
      beast: 17,
      moa: 4,
      hound: 3,
    });
  });

  test("808 perks on 97 Incarnon weapons, each with its form", () => {
    const incarnons = catalogue.weapons.filter(({ tiers }) => tiers.length > 0);
    expect(incarnons).toHaveLength(97);
    expect(incarnons.flatMap(({ tiers }) => tiers.flatMap(({ perks }) => perks))).toHaveLength(808);
    expect(incarnons.filter(({ modes }) => !modes.some(({ incarnon }) => incarnon))).toEqual([]);
  });

  test("the data's date is that of its newest item", () =>
    expect(catalogue.date).toBe("2026-09-23"));
});

describe("figures checked against the wiki", () => {
  test.each([
    [
      "Braton Prime",
      { impact: 1.75, puncture: 12.25, slash: 21 },
      [0.12, 2, 0.26, 1],
      { fireRate: 9.58, magazine: 75, reloadSeconds: 2.15 },
    ],
    ["Hek", { impact: 11.25, puncture: 48.75, slash: 15 }, [0.1, 2, 0.107, 7], { fireRate: 2.17 }],
    [
      "Rubico Prime",
      { impact: 149.6, puncture: 28.1, slash: 9.3 },
      [0.38, 3, 0.16, 1],
      { fireRate: 3.67, magazine: 5 },
    ],
    [
      "Kuva Bramma",
      { impact: 187 },
      [0.35, 2.1, 0.21, 1],
      { fireRate: 0.667, chargeSeconds: 0.4, trigger: "bow" },
    ],
    [
      "Nikana Prime",
      { impact: 9.9, puncture: 9.9, slash: 178.2 },
      [0.28, 2.4, 0.28, 1],
      { fireRate: 1.08 },
    ],
  ])("%s", (name, damage, odds, rest) => {
    const [mode] = weapon(name).modes;
    const [main] = mode.attacks;
    expect(damageOf(main)).toEqual(damage);
    expect([main.critChance, main.critMultiplier, main.statusChance, main.pellets]).toEqual(odds);
    expect(mode).toMatchObject(rest);
  });

  test("melee extras", () => {
    expect(weapon("Nikana Prime").melee).toMatchObject({
      heavyMultiplier: 5,
      slideMultiplier: 2,
      range: 2.5,
    });
    expect(weapon("Gram Prime").melee.heavyMultiplier).toBe(6);
    expect(weapon("Karyst").melee.heavyMultiplier).toBe(5);
    expect(weapon("Glaive Prime").melee.heavyMultiplier).toBe(0);
  });
});

describe("what the package gets wrong or leaves out", () => {
  test("a shot holds its explosion and its cluster bombs", () => {
    const { modes } = weapon("Kuva Bramma");
    expect(modes).toHaveLength(1);
    expect(modes[0].attacks.map(({ pellets, radial }) => [pellets, radial])).toEqual([
      [1, false],
      [1, true],
      [3, false],
      [3, true],
    ]);
    expect(damageOf(modes[0].attacks[1])).toEqual({ blast: 839 });
    expect(modes[0].attacks[1].falloff.end).toBe(8.3);
  });

  test("an explosion can be a mode of its own", () => {
    for (const name of ["Talons", "Castanas", "Sancti Castanas", "Neutralizer"])
      expect(
        weapon(name).modes.map(({ attacks }) => attacks.length),
        name,
      ).toEqual([1, 1]);
  });

  test("a beam is held, and a beam weapon's grenade is not", () => {
    const triggers = (name) => weapon(name).modes.map(({ trigger }) => trigger);
    expect(["Convectrix", "Enkaus"].map(triggers)).toEqual([
      ["held", "held"],
      ["held", "auto"],
    ]);
    const modes = catalogue.weapons.flatMap((own) => own.modes);
    expect(
      modes.filter(({ ammoPerShot, trigger }) => ammoPerShot === 0.5 && trigger !== "held"),
    ).toEqual([]);
  });

  test("pellets, magazines and ammo costs", () => {
    expect(weapon("Kuva Hek").modes.map(({ attacks }) => attacks[0].pellets)).toEqual([7, 28]);
    expect(
      weapon("Fulmin").modes.map(({ magazine, ammoPerShot }) => [magazine, ammoPerShot]),
    ).toContainEqual([60, 10]);
    expect(weapon("Amprex").modes[0].ammoPerShot).toBe(0.5);
    // The package's 880 is the sum of 11 pellets.
    expect(weapon("Corvas").modes[1].attacks[0].damage.reduce((a, b) => a + b)).toBeCloseTo(80);
  });

  test("classes come from the mods a weapon takes", () => {
    expect(
      ["Paracesis", "Coda Bubonico", "Perigale Prime", "Attica", "Sweeper"].map(
        (name) => weapon(name).className,
      ),
    ).toEqual(["Heavy Blade", "Shotgun", "Sniper", "Bow", "Shotgun"]);
  });

  test("damage that the package drops or gets wrong", () => {
    expect(damageOf(weapon("Haalvu").modes[0].attacks[0])).toEqual({ tau: 33 });
    expect(damageOf(weapon("Haalvu").modes[1].attacks[0])).toEqual({ tau: 34 });
    expect(damageOf(weapon("Shadow Clones").modes[0].attacks[0])).toEqual({ true: 750 });
    expect(damageOf(weapon("Dark Split-Sword").modes[0].attacks[0])).toEqual({
      puncture: 56,
      slash: 28,
      radiation: 32,
    });
    expect(damageOf(weapon("Exalted Blade").modes[0].attacks[0])).toEqual({
      impact: 37.5,
      puncture: 37.5,
      slash: 175,
    });
  });

  test("an arch-gun has its figures in space and on foot", () => {
    const totals = weapon("Imperator").modes.map(({ setting, reloadSeconds, attacks }) => [
      setting,
      reloadSeconds,
      attacks[0].damage.reduce((a, b) => a + b),
    ]);
    expect(totals).toEqual([
      ["space", 4.25, 50],
      ["onFoot", 2, 100],
    ]);
  });

  test("the real Serration and Split Chamber", () => {
    expect(mod("Serration")).toMatchObject({
      key: "10",
      maxRank: 10,
      baseDrain: 4,
      effects: [{ stat: "damage", value: 1.65 }],
    });
    expect(mod("Split Chamber")).toMatchObject({
      maxRank: 5,
      effects: [{ stat: "multishot", value: 0.9 }],
    });
  });

  test("names are cased as in the game", () => {
    expect([weapon("mk1 braton").name, weapon("Ax-52").name, mod("Bane of Grineer").name]).toEqual([
      "MK1-Braton",
      "AX-52",
      "Bane of Grineer",
    ]);
  });

  test("an arcane's top-rank bonus counts once, and only at the top rank", () => {
    const reloads = mod("Primary Merciless").effects.filter(({ stat }) => stat === "reloadSpeed");
    expect(reloads).toMatchObject([{ value: 0.3, when: [], byRank: [0, 0, 0, 0, 0, 0.3] }]);
  });

  test("mode ids are unique within a weapon, and never a number", () => {
    for (const { modes } of catalogue.weapons) {
      expect(new Set(modes.map(({ id }) => id.toLowerCase())).size).toBe(modes.length);
      expect(modes.filter(({ id }) => /^\d+$/.test(id))).toEqual([]);
    }
  });
});

describe("the files", () => {
  const compiled = compileCatalogue(sources, readLinkKeys());

  test("protobuf loses nothing", () => {
    const { weaponNamed: _, modByKey: __, ...decoded } = decodeCatalogue(encodeCatalogue(compiled));
    expect(decoded).toEqual(compiled);
  });

  test("a file that is no catalogue is refused", () => {
    expect(() => decodeCatalogue(new TextEncoder().encode("<!doctype html>"))).toThrow();
    expect(() => decodeCatalogue(new Uint8Array())).toThrow("format");
  });

  test("each client has its own names", () => {
    const translations = readTranslations();
    const [simplified, traditional, chinaServer] = ["zh-CN", "zh-TW", "zh-CY"].map((locale) =>
      decodeNames(encodeNames(compileNames(locale, sources, compiled, translations))),
    );
    const { key } = mod("Galvanized Chamber");
    expect([simplified.mods[key].name, traditional.mods[key].name]).toEqual([
      "镀层 分裂膛室",
      "激昂膛室",
    ]);
    expect(simplified.items["Soma Prime"]).toMatchObject({ name: "月神 Prime", initials: "ysp" });
    expect(chinaServer.items["Akbolto Prime"].name).toBe("圣装双持角犀");
    expect(simplified.items.Imperator.name).not.toContain("<");

    const hasHan = (text) => /\p{Script=Han}/u.test(text);
    const attacks = compiled.weapons.flatMap(({ modes }) =>
      modes.flatMap((mode) => [mode, ...mode.attacks].map(({ name }) => name)),
    );
    const terms = new Set([...attacks, ...compiled.weapons.map(({ className }) => className)]);
    expect([...terms].filter((term) => !hasHan(traditional.terms[term] ?? ""))).toEqual([]);
    expect(Object.values(simplified.buffs).filter((name) => !hasHan(name))).toEqual([]);
    const lines = compiled.mods
      .filter(({ effects }) => effects.length > 0)
      .flatMap((own) => simplified.mods[own.key].text.at(-1).lines);
    expect(lines.filter((line) => /[a-z]{3} [a-z]{3}|</.test(line))).toEqual([]);
  });
});

describe("link keys", () => {
  test("a new item gets an unused key, and no old key moves", () => {
    const keys = readLinkKeys();
    const before = structuredClone(keys);
    const added = addMissingKeys(
      keys,
      [{ uniqueName: "/New/Mod", name: "New Mod" }],
      [{ uniqueName: "/New/Gun", name: "Mk1-New Gun" }],
    );
    expect(added).toEqual(["MK1-New Gun", "New Mod"]);
    expect(keys).toMatchObject(before);
    expect(keys.weapons["MK1-New_Gun"]).toBe("/New/Gun");
    expect(Object.keys(keys.mods)).toHaveLength(Object.keys(before.mods).length + 1);
  });

  test("all 114 of Riven Mirror's buff ids resolve", () => {
    const old = catalogue.buffs.filter(({ id }) => !/^[ns][0-9A-Z]$/.test(id));
    const arcanes = Object.keys(tables.buffs.arcanes).map((id) =>
      catalogue.modByKey(catalogue.oldArcaneBuffs[id]),
    );
    expect(arcanes.every((arcane) => isArcane(arcane.slot))).toBe(true);
    expect(
      new Set([
        ...old.map(({ id }) => id),
        ...Object.keys(catalogue.oldArcaneBuffs),
        ...Object.keys(catalogue.oldBonusElementBuffs),
      ]).size,
    ).toBe(114);
  });
});

test("no attack has a negative punch through", () => {
  const attacks = catalogue.weapons.flatMap(({ modes }) => modes.flatMap((mode) => mode.attacks));
  expect(Math.min(...attacks.map(({ punchThrough }) => punchThrough))).toBe(0);
});
