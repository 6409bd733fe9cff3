import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { findAddress, pathOf } from "#engine/links/address.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import { addressOf, encodeWeapon } from "#engine/links/encode-weapon.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { OPTIONS, USUAL_CONSTRAINTS, withConstraints } from "#engine/model/builds/constraints.ts";
import { canBeFreed, freed, isPinned } from "#engine/model/builds/pins.ts";
import { STAT_FIGURES } from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { CROWDS, FIGHT_KINDS, NO_FIGHT } from "#engine/model/enemies/fight.ts";
import { conflicts } from "#engine/model/slots/fit.ts";
import { fromBase62, toBase62 } from "#engine/shared/base62.ts";
import { parseNumber } from "#engine/shared/text.ts";
import { tables } from "../../../../scripts/catalogue/tables.ts";
import { anyBuild, pick } from "../../helpers/arbitraries.ts";
import { build, catalogue, fight, figures, modNames, reopened } from "../../helpers/builds.ts";

const decode = (link) => decodeWeapon(catalogue, findAddress(link));
const open = (link) => decode(link).value;

test("base 62", () => {
  expect(["G8", "u8", "-A", "", "G.8"].map(fromBase62)).toEqual([1000, 3480, -10, 0, 1000]);
  fc.assert(fc.property(fc.integer(), (value) => fromBase62(toBase62(value)) === value));
});

const dictionary = (keys, values) =>
  fc.dictionary(fc.constantFrom(...keys), values, { maxKeys: 3, noNullPrototype: true });

const anyRequest = fc.record({
  kind: fc.constantFrom(...FIGHT_KINDS),
  crowd: fc.constantFrom(...CROWDS),
  hasStacks: fc.boolean(),
  goal: fc.constantFrom("kill", "kill", ...STAT_FIGURES),
  freeSlots: fc.uniqueArray(fc.nat(13)),
  free: fc.subarray(["mode", "bonusElement", 0, 1, 2, 3]),
  constraints: fc.record({
    formaBudget: fc.option(fc.nat(10)),
    minimums: dictionary(
      STAT_FIGURES,
      fc.nat(99_999).map((value) => value / 100),
    ),
    elements: dictionary(DAMAGE_TYPES, fc.boolean()),
    excluded: fc.uniqueArray(fc.constantFrom(...catalogue.mods.map(({ key }) => key))),
    ...Object.fromEntries(
      [...OPTIONS, "requireRange", "requireCombo"].map((option) => [option, fc.boolean()]),
    ),
  }),
});

/** Only a choice that has been made can be told from a pinned one. */
function withRequest(own, { kind, crowd, hasStacks, goal, freeSlots, free, constraints }) {
  const { rules, headshotChance, enemies } = own.scenario;
  const made = { mode: own.weapon.modes[1], bonusElement: own.bonusElement, ...own.perks };
  const slots = own.slots.map((item, slot) =>
    item && canBeFreed(item) && freeSlots.includes(slot) ? freed(item) : item,
  );
  return withScenario(
    withConstraints(
      { ...own, slots, free: free.filter((choice) => (made[choice] ?? null) !== null) },
      constraints,
    ),
    {
      ...fight(kind, rules),
      ...(["boss", "custom"].includes(kind) && enemies.length > 0 && { enemies }),
      ...(kind === "custom" && { killStacks: hasStacks }),
      crowd,
      headshotChance,
      goal,
    },
  );
}

describe("our links", () => {
  test("carry the fight, the goal, the constraints, and whose choice each part is", () => {
    fc.assert(
      fc.property(anyBuild(), anyRequest, (plain, request) => {
        const own = withRequest(plain, request);
        expect(open(`/${pathOf(encodeWeapon(own))}`)).toEqual({ build: own, notices: [] });
      }),
    );
  });

  test("carry the burst window, so that everybody sees the same Burst DPS", () => {
    const [plain, windowed] = [0, 5].map((burstWindow) =>
      build("Hek", [], { scenario: { goal: "burst", burstWindow } }),
    );
    expect(damageFigure(windowed)).toBeLessThan(0.9 * damageFigure(plain));
    expect(damageFigure(reopened(windowed))).toBe(damageFigure(windowed));
  });

  test.each([
    ["nsteelPath", "alone", []],
    ["nsteelPath~Cpack", "pack", []],
    ["Chorde~nboss", "horde", []],
    ["nlevelCap~Cgrid", "grid", []],
    ["nsteelPath~Cmob", "alone", [{ kind: "unreadable", text: "Cmob" }]],
  ])("%s has the crowd %s", (fields, crowd, notices) => {
    expect(open(`/weapon/Hek/50~1~${fields}`)).toMatchObject({
      build: { scenario: { crowd } },
      notices,
    });
  });

  test("keep the spelling of a fight, pins and constraints", () => {
    const { build: own, notices } = open(
      "/weapon/Torid/m/Incarnon_Form/1011~1~p01x~j1m~nboss~gkill~a1~w2p5~z3~mcritChance:0p5~yviral:1,heat:0~v1213~OnoFactionMods,everyMod",
    );
    expect(notices).toEqual([]);
    expect(own.slots.slice(0, 2).map(({ isFree }) => isFree)).toEqual([undefined, true]);
    expect(own).toMatchObject({
      free: ["mode", 1],
      scenario: { goal: "kill", fightKind: "boss", killStacks: false, burstWindow: 2.5 },
      constraints: {
        formaBudget: 3,
        minimums: { critChance: 0.5 },
        elements: { viral: true, heat: false },
        excluded: ["12", "13"],
        noFactionMods: true,
        everyMod: true,
        noAdapter: false,
      },
    });
  });

  test("decode(encode(build)) is the build, with nothing dropped", () => {
    fc.assert(
      fc.property(
        anyBuild(),
        (own) =>
          void expect(open(`https://example.test/app/${pathOf(encodeWeapon(own))}`)).toEqual({
            build: own,
            notices: [],
          }),
      ),
    );
  });

  test("a plain build's link is one that Riven Mirror's grammar holds", () => {
    expect(addressOf(build("Hek", ["Point Blank", ["Hell's Chamber", 2]]))).toBe(
      "Hek/5052@2000000000000",
    );
  });

  test("a link of format 1 keeps its meaning", () => {
    const { build: own, notices } = open(
      "/weapon/Kuva_Hek/m/Alt-Fire/50zC000000000000_R:G8_own:~1~x00~cmultishot:0p5~bdamage:1~eheat:0p6~ocritChance:0p5~qroxxxxxxnxxx:5~gburst~fgrineer~h0p5~d12~sfull~lstatusTypes:3",
    );
    expect(notices).toEqual([]);
    expect(modNames(own.slots)).toEqual(["Point Blank", "Custom Mod"]);
    expect(own).toMatchObject({
      mode: { name: "Alt-Fire" },
      buffs: [
        { buff: { name: "Roar" }, power: 100 },
        { buff: { effects: [{ stat: "damage", fixed: 1 }] } },
      ],
      bonusElement: { type: "heat", value: 0.6 },
      overrides: { critChance: 0.5 },
      polarities: { forma: 5 },
      scenario: {
        goal: "burst",
        faction: "grineer",
        headshotChance: 0.5,
        distance: 12,
        preset: "full",
        levels: { statusTypes: 3 },
      },
    });
    expect(figures(own).multishot).toBe(42);
  });
});

// The figures are those that the version which wrote each link showed.
describe("links from before fights and pins", () => {
  test.each([
    [
      "Torid/m/Grenade_Impact/1011180000000000",
      "sustained",
      { total: 956.65, critChance: 0.15, statusChance: 0.23 },
    ],
    [
      "Laetum/m/Incarnon_Form/9093000000000000",
      "sustained",
      { total: 320, critChance: 0.484, statusChance: 0.22 },
    ],
    [
      "Kuva_Bramma/10121C0000000000",
      "sustained",
      { total: 1527.79, critChance: 0.35, statusChance: 0.21 },
    ],
    [
      "Nikana_Prime/m/Normal_Attack/CZCCCM0000000000",
      "perSecond",
      { total: 376.2, critChance: 0.616, statusChance: 0.28 },
    ],
  ])("%s has only what it names, and the same Arsenal figures", (path, goal, arsenal) => {
    const { build: own, notices } = open(`/weapon/${path}`);
    expect(notices).toEqual([]);
    expect(figures(own)).toMatchObject(arsenal);
    expect(own).toMatchObject({
      bonusElement: null,
      scenario: { ...NO_FIGHT, goal, burstWindow: 0 },
    });
    expect(own.perks.filter((perk) => perk !== null)).toEqual([]);
    expect(own.slots.slice(8).filter(Boolean)).toEqual([]);
    expect([isPinned(own, "mode"), own.slots.some((item) => item?.isFree)]).toEqual([true, false]);
    expect(addressOf(own)).toBe(path);
  });

  test("a target becomes a custom fight, and the goal stays a damage figure", () => {
    const { scenario, constraints } = open("/weapon/Skana/C0~1~theavy-gunner:200:s:0p36~r0").build;
    expect(scenario).toMatchObject({
      goal: "perSecond",
      fightKind: "custom",
      killStacks: true,
      enemies: [{ enemy: { id: "heavy-gunner" }, level: 200, steelPath: true, armorStrip: 0.36 }],
    });
    expect(constraints).toEqual({ ...USUAL_CONSTRAINTS, requireRange: false });
  });
});

describe("Riven Mirror's links", () => {
  test("mods, ranks and a buff", () => {
    const own = open("https://riven.im/weapon/Exalted_Blade/C0CECO@0CM@0CQ@0CP@00000_Z:G8").build;
    expect(own.slots.slice(0, 8).map((item) => item?.rank)).toEqual([
      5,
      5,
      0,
      0,
      0,
      0,
      undefined,
      undefined,
    ]);
    expect(modNames(own.slots).slice(0, 2)).toEqual(["Pressure Point", "Organ Shatter"]);
    expect(own.buffs).toMatchObject([{ buff: { name: "Ability Strength" }, power: 100 }]);
  });

  test.each([
    ["Tiberon_Prime", "Auto"],
    ["Tiberon_Prime/m/2", "Burst"],
    ["Tiberon_Prime/m/semi-auto", "Semi-Auto"],
    ["Tiberon_Prime_(semi-auto)/1011000000000000", "Semi-Auto"],
    ["Lanka_(charged)", "Charged_Shot"],
    ["Corinth_Prime/m/2", "Air_Burst_Projectile"],
    ["Imperator_(Atmosphere)", "Normal_Attack_On_Foot"],
    ["KITGUN-Tombfinger-Brash-Splat/m/1", "Charged_Shot"],
  ])("%s is in the mode %s", (path, mode) =>
    expect(open(`/weapon/${path}`)).toMatchObject({ build: { mode: { id: mode } }, notices: [] }),
  );

  test("every old weapon name opens", () => {
    const names = [...Object.keys(tables.oldLinks.weapons), ...Object.keys(tables.oldLinks.modes)];
    const unknown = names.filter(
      (name) => !decodeWeapon(catalogue, { id: name.replaceAll(" ", "_") }).ok,
    );
    expect(unknown).toEqual([]);
  });

  test("arcanes and the bonus element move from the buffs to their own places", () => {
    const own = open("https://rm.0-0.at/weapon/Kuva_Karak/1011131400000000!aJ::3!b4:7K!N:").build;
    expect(own.slots.find((item) => item?.mod.name === "Arcane Acceleration").rank).toBe(3);
    expect(own).toMatchObject({
      bonusElement: { type: "heat", value: 0.454 },
      buffs: [{ buff: { name: "Molecular Prime" } }],
    });
  });

  test("an illegal pair loads, flagged", () => {
    const own = open(
      `/weapon/${addressOf(build("Hek", ["Hell's Chamber", "Galvanized Hell"]))}`,
    ).build;
    expect(conflicts(own.weapon, own.slots).filter(Boolean)).toHaveLength(2);
  });

  test.each([
    "https://riven.im/weapon/Silva_%26_Aegis/C0%402CE000000000000/?view=iframe#top",
    "\uFEFF try this: riven.im/weapon/silva_&_aegis/C0@2CE000000000000.\r\n",
    "看这个ｈｔｔｐｓ：／／riven.im／weapon／Silva_&_Aegis／C0@2CE000000000000，很强",
    "<https://riven.im/weapon/Silva%20%26%20Aegis/C0@2CE>",
  ])("as people paste it: %s", (text) =>
    expect(open(text)).toEqual(open("/weapon/Silva_&_Aegis/C0@2CE000000000000")),
  );
});

describe("damaged links", () => {
  test.each([
    [
      "Braton/10zz110000000000_nope:5",
      [
        { kind: "unknownMod", key: "zz" },
        { kind: "unknownBuff", id: "nope" },
      ],
    ],
    ["Braton/10111", [{ kind: "unreadable", text: "1" }]],
    ["Braton/10@z11", [{ kind: "rankLowered", mod: "10", rank: 10 }]],
    ["Braton/1011010000000000U29tY", [{ kind: "unreadableRiven" }]],
    ["Braton/m/9/1011", [{ kind: "unknownMode", mode: "9" }]],
    [
      "Braton/1011~1~h7~fcorpus~Zx",
      [
        { kind: "unreadable", text: "Zx" },
        { kind: "unreadable", text: "h7" },
      ],
    ],
    ["Braton/1011~2~fcorpus", [{ kind: "newerVersion" }]],
    ["Braton/1011_constructor:1", [{ kind: "unknownBuff", id: "constructor" }]],
  ])("%s keeps its good mods and says what went", (path, notices) => {
    expect(open(`/weapon/${path}`).notices).toEqual(notices);
    expect(modNames(open(`/weapon/${path}`).build.slots)).toEqual(["Serration", "Split Chamber"]);
  });

  test.each([
    ...["a", "a-1", "jx", "j", "nraid", "nboss:easy", "nconstructor", "w-1", "w61", "w1,5"],
    ...[
      "z",
      "z-1",
      "z1p5",
      "z100",
      "mcritChance",
      "mcritChance:-1",
      "mluck:1",
      "mcritChance:10001",
    ],
    ...[
      "yviral",
      "yviral:2",
      "yviral:0p5",
      "ywater:1",
      "v1",
      "v1-",
      "O",
      "OnoAdapter,cheat",
      "gkill",
      "gfun",
    ],
  ])("the field %s is dropped, with a notice", (text) =>
    expect(open(`/weapon/Braton/1011~1~${text}~d5`)).toEqual({
      build: open("/weapon/Braton/1011~1~d5").build,
      notices: [{ kind: "unreadable", text }],
    }),
  );

  test("a stock lineup takes no enemy of the link's own", () => {
    const { build: own, notices } = open("/weapon/Braton/1011~1~nstarChart~tlancer:5::0");
    expect(own.scenario.enemies).toEqual(fight("starChart").enemies);
    expect(notices).toEqual([{ kind: "unreadable", text: "tlancer:5::0" }]);
  });

  test("an unknown weapon, and a link past the limit", () => {
    expect(
      ["No_Such_Gun/1011", "ZAW-Z-1-1", `Braton/${"0".repeat(8000)}`].map(
        (path) => decode(`/weapon/${path}`).problem,
      ),
    ).toEqual(["unknownItem", "unknownItem", "tooLong"]);
  });

  test("no damage to a code throws or gives a figure that is not a number", () => {
    fc.assert(
      fc.property(
        fc.oneof(
          anyBuild(),
          fc.tuple(anyBuild(), anyRequest).map((parts) => withRequest(...parts)),
        ),
        pick,
        fc.nat(4),
        fc.string({ unit: fc.constantFrom(..."019Azp~_!:@,-%é😀"), maxLength: 4 }),
        (own, at, cut, inserted) => {
          const address = encodeWeapon(own);
          const position = at % address.code.length;
          const code =
            address.code.slice(0, position) + inserted + address.code.slice(position + cut);
          const loaded = decodeWeapon(catalogue, { ...address, code }).value.build;
          expect(Number.isFinite(damageFigure(loaded))).toBe(true);
          expect(pathOf(encodeWeapon(loaded))).toMatch(/^weapon\//);
        },
      ),
    );
  });
});

test.each([
  ["57.3", 57.3],
  ["57,3", 57.3],
  [" ５７．３％ ", 57.3],
  ["+1,200", 1200],
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1 200", 1200],
  ["0,125", 0.125],
  ["−20", -20],
  ["5.", 5],
  ["2.2x", 2.2],
  ["×2,2", 2.2],
  ["2 X", 2],
  ["1.5 s", 1.5],
  ["１．５秒", 1.5],
  ["2x3", undefined],
  ["5ms", undefined],
  ["s", undefined],
  ["", undefined],
  ["1e3", undefined],
  ["1,2,3", undefined],
  ["abc", undefined],
])("the typed number %j", (text, number) => expect(parseNumber(text)).toBe(number));
