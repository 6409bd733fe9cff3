import { describe, expect, test } from "vitest";
import { castsOf } from "#engine/combat/frames/casting.ts";
import { ownerFigures, setBonusesOf, unitScore } from "#engine/combat/frames/figures.ts";
import { compareBuilds, sharedFightOf } from "#engine/combat/measure/compare.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { activateBuff } from "#engine/model/builds/buffs.ts";
import { unitHostOf } from "#engine/model/builds/unit-build.ts";
import { isCompanion } from "#engine/model/catalogue/units.ts";
import { conflicts, refusal } from "#engine/model/slots/fit.ts";
import { planForma } from "#engine/model/slots/forma.ts";
import { build, catalogue } from "../../helpers/builds.ts";
import { book, cast, item, scaled, unit, unitFigures } from "../../helpers/units.ts";

const { units } = catalogue.roster;
const buff = (id, power) => ({
  ...activateBuff(catalogue.buffs.find((own) => own.id === id)),
  power,
});
const kinds = (id) =>
  unit(id)
    .unit.slots.map(({ kind }) => kind)
    .join(" ");
const refused = (own, name) => refusal(unitHostOf(own), own.slots, 7, item(name).mod)?.reason;

describe("the roster", () => {
  test("every unit opens with finite figures, and every ability has its row", () => {
    for (const { id, pools, abilities } of units) {
      const own = unit(id);
      const figures = Object.values(unitFigures(own));
      expect(
        figures.every((value) => (pools ? Number.isFinite(value) : value === "unknown")),
        id,
      ).toBe(true);
      const casts = castsOf(catalogue, book, [], own);
      expect(casts, id).toHaveLength(abilities.length);
      expect(casts.flatMap((one) => Object.values(scaled(one))).every(Number.isFinite), id).toBe(
        true,
      );
      expect(own.weapon !== null, id).toBe(isCompanion(own.unit));
    }
  });

  test("every frame has a role, and every exalted weapon of an ability opens from it", () => {
    expect(units.filter(({ kind, roles }) => kind === "frame" && roles.length === 0)).toEqual([]);
    const opened = units.flatMap(({ id }) =>
      castsOf(catalogue, book, [], unit(id)).flatMap(({ exalted }) =>
        exalted.map(({ weapon }) => weapon.id),
      ),
    );
    const missing = catalogue.weapons.filter(
      ({ id, tags }) => tags.includes("POWER_WEAPON") && !opened.includes(id),
    );
    expect(missing.map(({ id }) => id)).toEqual([]);
  });

  test("slots", () => {
    const [mods, rest] = ["mod ".repeat(8), `exilus frameArcane frameArcane${" shard".repeat(5)}`];
    expect(kinds("Rhino")).toBe(`${mods}aura ${rest}`);
    expect(kinds("Jade")).toBe(`${mods}aura aura ${rest}`);
    expect(["Amesha", "Carrier", "Voidrig"].map((id) => unit(id).slots.length)).toEqual([
      8, 10, 12,
    ]);
  });
});

describe("figures", () => {
  // wiki.warframe.com: Warframes, Shield, Armor.
  test.each([
    ["Excalibur", [], { health: 370, shield: 370, armor: 240, energy: 150, effectiveHealth: 1406 }],
    ["Excalibur", ["Vitality"], { health: 740 }],
    ["Excalibur", ["Vitality", "z5", ["z5", 0]], { health: 740 + 225 + 150 }],
    ["Hildryn", ["Redirection", "Primed Vigor"], { shield: 4895, shieldGate: 3.5, energy: 0 }],
    ["Inaros", ["Redirection", "z6"], { shield: 0, shieldGate: 0 }],
    ["Nidus", [], { strength: 1.15 }],
    ["Excalibur", ["Catalyzing Shields"], { shield: 74, shieldGate: 1.33 }],
    ["Mag", ["Primed Redirection"], { shieldGate: 2.5 }],
    ["Excalibur", ["Umbral Intensify"], { strength: 1.44 }],
    ["Excalibur", ["Umbral Intensify", "Umbral Vitality"], { strength: 1.55, health: 851 }],
    [
      "Excalibur",
      ["Umbral Intensify", "Umbral Vitality", "Umbral Fiber"],
      { strength: 1.77, armor: 672 },
    ],
    [
      "Excalibur",
      ["Fleeting Expertise", "Streamline", "Narrow Minded"],
      { efficiency: 1.9, duration: 1.39, range: 0.34 },
    ],
    ["Excalibur", ["Vitality", "Arcane Bellicose"], { strength: 1.12 }],
    ["Inaros Prime", ["Vitality", "Arcane Bellicose"], { strength: 1.72 }],
    ["Excalibur", ["Arcane Battery"], { energy: 222 }],
  ])("%s with %j", (id, mods, expected) =>
    expect(unitFigures(unit(id, mods))).toMatchObject(expected),
  );

  test("rank raises health, shield and energy in turn", () => {
    expect(unitFigures(unit("Excalibur", [], { rank: 4 }))).toMatchObject({
      health: 290,
      shield: 280,
      energy: 105,
    });
  });

  test("conditions count only when they are assumed", () => {
    const mods = ["Molt Augmented", "Adaptation"];
    expect(unitFigures(unit("Excalibur", mods))).toMatchObject({
      strength: 1,
      effectiveHealth: 1406,
    });
    expect(unitFigures(unit("Excalibur", mods, { scenario: { preset: "full" } }))).toMatchObject({
      strength: 1.6,
      effectiveHealth: 14060,
    });
  });

  test("buffs add to mods, and one for weapons does nothing", () => {
    const buffs = [buff("A3", 100), buff("R", 200)];
    expect(unitFigures(unit("Excalibur", ["Steel Fiber"], { buffs }))).toMatchObject({
      armor: 240 * 5.5,
      strength: 1,
    });
  });

  test("an aura gives capacity; arcanes and shards take none", () => {
    const own = unit("Excalibur", ["Steel Charge", "Vitality", "Arcane Rage", "z0", "z0"]);
    expect(planForma(own.unit, own.slots)).toMatchObject({ capacity: 69, forma: 0, drain: 6 });
    expect(conflicts(own.unit, own.slots).filter(Boolean)).toEqual([]);
  });

  test("a set's bonus follows its number of pieces", () => {
    const [augur] = setBonusesOf(catalogue.roster, unit("Mag", ["Augur Reach", "Augur Secrets"]));
    expect(augur).toMatchObject({
      pieces: 2,
      of: 6,
      isCounted: false,
      bonus: expect.stringContaining("80%"),
    });
  });

  test("a comparison marks the better frame", () => {
    const builds = [unit("Rhino"), unit("Rhino", ["Intensify"]), build("Braton")];
    const row = compareBuilds(builds, sharedFightOf(catalogue.bestiary, builds), scoreOf).find(
      ({ id }) => id === "unit.strength",
    );
    expect(row.cells.map((cell) => cell?.isBest)).toEqual([false, true, undefined]);
  });
});

describe("augments", () => {
  const helminth = { slot: 0, ability: "Shock" };
  test("fit their own frame and its Prime", () => {
    expect(
      ["Rhino", "Rhino Prime", "Mag"].map((id) => refused(unit(id), "Ironclad Charge")),
    ).toEqual([undefined, undefined, "needs"]);
  });
  test("come and go with a subsumed ability", () => {
    const own = unit("Rhino", [], { helminth });
    expect(
      ["Shock Trooper", "Ironclad Charge", "Capacitance"].map((name) => refused(own, name)),
    ).toEqual([undefined, "abilityReplaced", "needs"]);
  });
});

describe("abilities", () => {
  const DOUBLE = { buffs: [buff("q", 100)] };

  test("scale with their stats", () => {
    expect(scaled(cast(unit("Rhino", ["Streamline", "Stretch"], DOUBLE), "Roar"))).toEqual({
      cost: 52.5,
      Range: 36.25,
      Duration: 30,
      "Damage buff": 100,
    });
    const armoured = unit("Rhino", [], { overrides: { armor: 290 } });
    expect(scaled(cast(armoured, "Iron Skin"))["Base overguard"]).toBe(1925);
  });

  test("a cost stops at a quarter, while a drain still gains from efficiency past 175%", () => {
    const own = cast(unit("Valkyr", ["Fleeting Expertise", "Streamline"]), "Hysteria");
    expect(scaled(own)).toMatchObject({ cost: 6.25, drain: 1.25 });
    expect(own.costs.map(({ isCapped }) => isCapped)).toEqual([true, true]);
    expect(scaled(cast(unit("Valkyr", ["Fleeting Expertise"]), "Hysteria")).drain).toBe(5);
  });

  test("a cap holds, and the Helminth lowers it", () => {
    expect(scaled(cast(unit("Mirage", [], DOUBLE), "Eclipse"))).toMatchObject({
      "Damage reduction": 90,
      "Damage buff": 400,
    });
    const subsumed = unit("Mag", [], { ...DOUBLE, helminth: { slot: 1, ability: "Eclipse" } });
    expect(scaled(cast(subsumed, "Eclipse"))).toMatchObject({
      "Damage reduction": 75,
      "Damage buff": 60,
    });
  });

  test("Precision Intensify strengthens only the fourth", () => {
    const casts = castsOf(catalogue, book, [], unit("Excalibur", ["Precision Intensify"]));
    expect(casts[3].exalted[0].buffs).toMatchObject([{ buff: { id: "Z" }, power: 190 }]);
    expect(scaled(casts[0])).toEqual(scaled(cast(unit("Excalibur"), "Slash Dash")));
  });

  test("Regulators take Peacemaker's bonus instead of a scaled base", () => {
    expect(cast(unit("Mesa Prime", [], DOUBLE), "Peacemaker").exalted).toMatchObject([
      { weapon: { id: "Regulators_Prime" }, buffs: [{ buff: { id: "z" }, power: 200 }] },
    ]);
  });

  test("a buff goes to a weapon at what it really gives", () => {
    const power = (own, edits) => cast(own, "Roar", edits).buffs.map((active) => active.power);
    const edit = JSON.parse(JSON.stringify(book.Roar.ability).replace('"value":50', '"value":40'));
    expect(power(unit("Rhino", [], DOUBLE))).toEqual([200]);
    expect(power(unit("Mag", [], { ...DOUBLE, helminth: { slot: 0, ability: "Roar" } }))).toEqual([
      120,
    ]);
    expect(power(unit("Rhino", [], DOUBLE), [edit])).toEqual([160]);
    expect(cast(unit("Volt", ["Shock Trooper"]), "Shock").buffs).toMatchObject([
      { buff: { id: "S" }, power: 100 },
    ]);
    expect(cast(unit("Volt"), "Shock").buffs).toEqual([]);
  });

  /** A copy of the ability with some figures changed, by their labels. */
  function corrected(id, changes) {
    const ability = structuredClone(book[id].ability);
    for (const figure of ability.groups.flatMap(({ figures }) => figures))
      Object.assign(figure, changes[figure.label]);
    return cast(unit(units.find(({ abilities }) => abilities?.includes(id)).id, [], DOUBLE), id, [
      ability,
    ]);
  }

  test("a correction reaches the sent buff under a new label too", () => {
    const { buffs } = corrected("Roar", { "Damage buff": { label: "Mine", value: 40 } });
    expect(buffs).toMatchObject([{ power: 160, corrections: [] }]);
  });

  test("a correction of one of a buff's figures leaves its others as they were", () => {
    // At 200% strength: 140% fire rate where it was 70%, and still 140% reload speed.
    expect(corrected("Penance", { "Fire rate buff": { value: 70 } }).buffs).toMatchObject([
      { power: 400, corrections: [{ stat: "reloadSpeed", value: -1.4 }] },
    ]);
    expect(corrected("Electric Shield", {}).buffs).toMatchObject([{ followsFigures: false }]);
  });

  test.each([
    ["Exalted Blade", { Damage: { value: 500, label: "Blade" } }, [[400]]],
    ["Exalted Blade", { Damage: { scale: undefined } }, [[100]]],
    ["Razorwing", { "Melee damage": { value: 300 } }, [[200], [300]]],
    ["Peacemaker", { Damage: { value: 60 }, "Damage bonus": { value: 75 } }, [[120, 100]]],
  ])("a correction of %s reaches its exalted weapon", (id, changes, powers) => {
    const { exalted } = corrected(id, changes);
    expect(exalted.map(({ buffs }) => buffs.map(({ power }) => power))).toEqual(powers);
  });

  test("an edit that changes no figure changes nothing that any ability sends", () => {
    const edits = Object.values(book).map(({ ability }) => ability);
    const sent = (own, edited) =>
      castsOf(catalogue, book, edited, own).map(({ buffs, exalted }) => [
        buffs,
        exalted.map((one) => one.buffs),
      ]);
    for (const { id } of units) {
      const own = unit(id, [], DOUBLE);
      expect(sent(own, edits), id).toEqual(sent(own, []));
    }
  });

  test("an edit's augment counts while its mod is equipped", () => {
    const figures = [{ field: "effect", label: "Armour", value: 0.1, scale: "health", max: 30 }];
    const edits = [
      {
        ...book["Rhino Charge"].ability,
        augment: { mod: "ironclad charge", cost: 10, groups: [{ kind: "buff", figures }] },
      },
    ];
    expect(scaled(cast(unit("Rhino", ["Ironclad Charge"]), "Rhino Charge", edits))).toMatchObject({
      cost: 10,
      Armour: 30,
    });
    expect(cast(unit("Rhino"), "Rhino Charge", edits)).toMatchObject({
      isEdited: true,
      costs: [{ value: 25 }],
    });
  });
});

describe("companions", () => {
  test("link mods take 125% of the frame's modded figure, and a shield counts once", () => {
    const owner = ownerFigures(unit("Excalibur", ["Vitality"]));
    const own = unit("Carrier", ["Link Vitality", "Metal Fiber"], { owner });
    expect(unitFigures(own)).toEqual({
      health: 560 + 925,
      shield: 250,
      armor: 280,
      effectiveHealth: 3121,
    });
  });

  test("an unknown base stat stays unknown until it is entered", () => {
    const own = unit("MOA-3171", ["Enhanced Vitality"], { overrides: { health: 100 } });
    expect(unitFigures(own)).toEqual({
      health: 350,
      shield: "unknown",
      armor: "unknown",
      effectiveHealth: "unknown",
    });
  });

  test("attack is its weapon's damage", () => {
    const armed = unit("Carrier", [], { weapon: build("Sweeper", ["Point Blank"]) });
    expect(unitScore(armed, "attack") / unitScore(unit("Carrier"), "attack")).toBeCloseTo(1.9);
    expect(unitScore(unit("Huras Kubrow"), "attack")).toBe(0);
  });
});
