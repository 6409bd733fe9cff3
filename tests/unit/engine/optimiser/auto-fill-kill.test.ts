import { beforeAll, describe, expect, test } from "vitest";
import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { addressOf } from "#engine/links/encode-weapon.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import {
  choicesOf,
  isPinned,
  movedByHand,
  withoutAdapter,
  withPin,
  withPinnedMode,
  withPinsOnly,
} from "#engine/model/builds/pins.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import { isLegal } from "#engine/model/slots/fit.ts";
import { bestFormaPlan } from "#engine/model/slots/forma.ts";
import { atMaxRank, equippedIn } from "#engine/model/slots/slots.ts";
import { autoFill } from "#engine/optimiser/weapon/auto-fill.ts";
import { dealt, fresh, mod, modNames, reopened } from "../../helpers/builds.ts";
import { ask, fill, LOCAL_SOLVER, owning } from "../../helpers/optimiser.ts";

const BASICS = ["Serration", "Split Chamber", "Point Strike", "Vital Sense"];
const ELEMENTS = ["Cryo Rounds", "Infected Clip", "Stormbringer"];
const RIFLE = owning(...BASICS, ...ELEMENTS);

const bestFor = async (own, inventory = RIFLE) => (await fill(own, inventory)).best;
const namesFor = async (own, inventory) => modNames((await bestFor(own, inventory)).slots);
const inSlot = ({ weapon, slots }, kind) =>
  slots[weapon.slots.findIndex((slot) => slot.kind === kind)];
/** One enemy is quicker to search against than five. */
const duelling = (name, constraints = {}) => fresh(name, constraints, "custom");

describe("a fresh Torid", () => {
  const start = fresh("Torid");
  const shown = [];
  const filled = {};
  beforeAll(async () => {
    Object.assign(filled, await autoFill(LOCAL_SOLVER, ask(start), (own) => shown.push(own)));
  });

  test("gets its Incarnon form, every perk, an arcane and eight mods", () => {
    const { best } = filled;
    expect(best.mode.incarnon).toBe(true);
    expect(best.perks.map((perk) => perk !== null)).toEqual([true, true, true]);
    expect(inSlot(best, "primaryArcane")).toBeTruthy();
    expect(modNames(best.slots.slice(0, 8))).toHaveLength(8);
    expect(inSlot(best, "frameArcane")).toBeNull();
  });

  test("is shown builds on the way, and its simulated time is not called proven", () => {
    expect(timePerKill(filled.best)).toBeLessThan(timePerKill(shown[0]));
    expect(timePerKill(shown[0])).toBeLessThan(timePerKill(start) / 10);
    expect(filled.isProven).toBe(false);
  });

  test("gets no faction mod against a mix of factions", () => {
    const banesIn = (own) =>
      ask(own).owned.filter(({ mod }) => mod.name.includes("Bane of")).length;
    expect(banesIn(start)).toBe(0);
    expect(banesIn(duelling("Torid"))).toBeGreaterThan(0);
  });

  test("has nothing pinned afterwards, so the question is the same, after a reload too", () => {
    const questions = [filled.best, reopened(filled.best)].map((own) =>
      addressOf(withPinsOnly(own)),
    );
    expect(questions).toEqual([addressOf(withPinsOnly(start)), addressOf(withPinsOnly(start))]);
    expect(
      choicesOf(filled.best).filter((choice) => isPinned(reopened(filled.best), choice)),
    ).toEqual([]);
  });

  test("keeps a mod that the player moves, and a perk that they pin", () => {
    const { best } = filled;
    const moved = { ...best, slots: movedByHand(best.slots, 0, 5) };
    const { slots, perks } = ask(reopened(withPin(moved, 1, true))).build;
    expect([modNames(slots), slots[5].mod]).toEqual([[best.slots[0].mod.name], best.slots[0].mod]);
    expect(perks).toEqual([null, best.perks[1], null]);
  });

  test("loses the form and the perks without an adapter, and gets neither back", async () => {
    const plain = withoutAdapter(withPin(filled.best, 0, true));
    for (const { mode, perks } of [plain, await bestFor(plain)])
      expect([mode.incarnon, perks]).toEqual([false, [null, null, null]]);
  });
});

describe("the whole weapon", () => {
  test("one that is born Incarnon needs no adapter", async () => {
    const { perks } = await bestFor(duelling("Phenmor", { noAdapter: true }), owning(...BASICS));
    expect(perks.map((perk) => perk !== null)).toEqual([true, true, true, true]);
  });

  test("a Kuva weapon gets a bonus element, which stays free", async () => {
    const best = await bestFor(duelling("Kuva Karak"), owning(...BASICS));
    expect([best.bonusElement.value, isPinned(reopened(best), "bonusElement")]).toEqual([
      0.6,
      false,
    ]);
  });

  test("a sword gets a stance of its own class", async () => {
    const best = await bestFor(
      duelling("Cronus"),
      owning("Pressure Point", "Tempo Royale", "Iron Phoenix"),
    );
    expect(inSlot(best, "stance").mod.name).toBe("Iron Phoenix");
  });

  test.each([
    ["Hind", false, []],
    ["Hind", true, ["Heavy Caliber"]],
    ["Lanka", false, ["Heavy Caliber"]],
  ])("the %s, with drawbacks allowed %s, takes %j", async (name, allowsDrawbacks, expected) =>
    expect(await namesFor(duelling(name, { allowsDrawbacks }), owning("Heavy Caliber"))).toEqual(
      expected,
    ),
  );

  test("at a distance, Heavy Caliber goes in only where its misses cost less than it adds", async () => {
    const takes = async (distance) => {
      const own = withScenario(duelling("Grinlok"), { distance, crowd: "alone" });
      return (
        await namesFor(own, owning("Serration", "Semi-Rifle Cannonade", "Heavy Caliber"))
      ).includes("Heavy Caliber");
    };
    expect([await takes(0), await takes(3), await takes(30)]).toEqual([false, true, false]);
  });

  test.each([
    ["AMP-111", "boss", "classic"],
    ["ZAW-5-0-B", "levelCap", "current"],
    ["KITGUN-Catchmoon-Tremor-Splat", "custom", "current"],
    ["Mausolon", "boss", "current"],
    ["Exalted Blade", "starChart", "classic"],
    ["Verglas", "custom", "current"],
  ])(
    "%s in the fight %s, under %s rules, gets a legal build that kills sooner",
    async (name, kind, rules) => {
      const start = fresh(name, {}, kind, rules);
      const inventory = { preset: name.startsWith("AMP") ? "everything" : "noRare", ranks: {} };
      const best = await bestFor(start, inventory);
      expect(isLegal(hostOf(best), best.slots)).toBe(true);
      expect(timePerKill(best)).toBeLessThan(timePerKill(start));
      expect(timePerKill(best)).toBeGreaterThan(0);
    },
  );
});

describe("what the player chose stays, through a link and a refill", () => {
  const refilled = async (own) => bestFor(reopened(await bestFor(reopened(own))));

  test("a mod at its rank and in its slot, the bonus element with its value, and the polarities", async () => {
    const bare = duelling("Kuva Karak");
    const slots = bare.slots.map((_, slot) =>
      slot === 6 ? "madurai" : slot === 0 ? "vazarin" : null,
    );
    const own = { bonusElement: { type: "impact", value: 0.31 }, polarities: { slots, forma: 2 } };
    const weak = { mod: mod("Serration"), rank: 2 };
    const best = await refilled(equip({ ...bare, ...own }, 3, weak));
    expect(best).toMatchObject(own);
    expect(best.slots.map((item) => (item?.isFree ? null : item))).toEqual(
      bare.slots.with(3, weak),
    );
    expect(best.slots[6]).toMatchObject({ isFree: true, mod: { polarity: "madurai" } });
  });

  test("the mode, an arcane, and a perk that Auto-fill would not take", async () => {
    const bare = duelling("Torid");
    const usual = await bestFor(bare);
    const other = (usual.perks[2] + 1) % bare.weapon.tiers[2].perks.length;
    const slot = bare.weapon.slots.findIndex(({ kind }) => kind === "primaryArcane");
    const arcane = atMaxRank(mod("Primary Dexterity"));
    const own = withPinnedMode({ ...bare, perks: [null, null, other] }, bare.mode);
    const best = await refilled(equip(own, slot, arcane));
    expect([usual.mode.incarnon, best.mode.incarnon]).toEqual([true, false]);
    expect([best.perks[2], best.slots[slot]]).toEqual([other, arcane]);
    expect(choicesOf(best).filter((choice) => isPinned(best, choice))).toEqual(["mode", 2]);
  });
});

describe("constraints on a quick kill", () => {
  const start = duelling("Karak");
  const under = (constraints, inventory = RIFLE) =>
    fill(withConstraints(start, constraints), inventory);
  const formaFor = ({ weapon, slots }) => bestFormaPlan(weapon, slots, null);

  test("a Forma budget is kept, with lower ranks where they beat leaving a mod out", async () => {
    const { best } = await under({ formaBudget: 0 });
    expect(formaFor(best)).toMatchObject({ fits: true, forma: 0 });
    expect(equippedIn(best.slots).some(({ mod, rank }) => rank < mod.maxRank)).toBe(true);

    const unlimited = await bestFor(start);
    expect(formaFor(unlimited).forma).toBeGreaterThan(0);
    const trimmed = [...unlimited.slots.keys()]
      .map((slot) => equip(unlimited, slot, null))
      .filter((own) => formaFor(own).forma === 0);
    expect(trimmed.length).toBeGreaterThan(0);
    for (const own of trimmed) expect(timePerKill(best)).toBeLessThan(timePerKill(own));
  });

  test("an excluded mod, a minimum and the elements hold for the best and every alternative", async () => {
    const inventory = owning(...BASICS, ...ELEMENTS, "Hellfire", "Speed Trigger", "Magazine Warp");
    const holds = (own) => [
      !modNames(own.slots).includes("Serration"),
      dealt(own).magazine >= 35,
      elementsIn(own).includes("magnetic"),
      !elementsIn(own).includes("heat"),
    ];
    expect(holds(await bestFor(start, inventory)).slice(0, 3)).toEqual([false, false, false]);
    const { best, byElement } = await under(
      {
        excluded: [mod("Serration").key],
        minimums: { magazine: 35 },
        elements: { magnetic: true, heat: false },
      },
      inventory,
    );
    for (const own of [best, ...byElement.map(({ build }) => build)])
      expect(holds(own)).toEqual([true, true, true, true]);
  });

  test("minimums that take several idle mods at once are still met", async () => {
    const inventory = owning(...BASICS, "Magazine Warp", "Fast Hands", "Speed Trigger");
    const { best } = await under(
      { minimums: { magazine: 35, reloadSeconds: 1.6, fireRate: 15 } },
      inventory,
    );
    expect(modNames(best.slots)).toEqual(
      expect.arrayContaining(["Magazine Warp", "Fast Hands", "Speed Trigger", "Serration"]),
    );
  });

  test("impossible ones give no build, and only those that clash are named", async () => {
    const elements = { viral: true, corrosive: true, heat: false };
    expect(await under({ elements, minimums: { critChance: 0.1 } })).toMatchObject({
      best: undefined,
      conflict: [{ type: "viral" }, { type: "corrosive" }],
    });
  });

  test("pinned mods that overrun the Forma budget name it", async () => {
    const heavy = [
      "Serration",
      "Split Chamber",
      "Heavy Caliber",
      "Primed Cryo Rounds",
      "Primed Shred",
    ];
    const own = heavy.reduce((all, name, slot) => equip(all, slot, atMaxRank(mod(name))), start);
    expect(await fill(withConstraints(own, { formaBudget: 0 }), RIFLE)).toMatchObject({
      best: undefined,
      conflict: [{ kind: "forma", budget: 0 }],
    });
  });
});

describe("the exilus slot", () => {
  test("takes a set piece that helps, however many stronger mods have no room", async () => {
    const { best } = await fill(fresh("Bubonico"));
    expect(inSlot(best, "exilus").mod.name).toBe("Vigilante Supplies");
  });

  test("otherwise takes a mod for handling, if the budget has room for it", async () => {
    const owned = owning(
      "Hornet Strike",
      "Barrel Diffusion",
      "Lethal Torrent",
      "Ruinous Extension",
    );
    expect(inSlot(await bestFor(duelling("Atomos"), owned), "exilus").mod.name).toBe(
      "Ruinous Extension",
    );
    const more = owning(
      "Primed Heated Charge",
      "Primed Target Cracker",
      "Pathogen Rounds",
      "Deep Freeze",
    );
    const tooMany = { ...owned, ranks: { ...owned.ranks, ...more.ranks } };
    const { weapon, slots } = await bestFor(duelling("Atomos", { formaBudget: 0 }), tooMany);
    expect(bestFormaPlan(weapon, slots, null)).toMatchObject({ fits: true, forma: 0 });
  });
});
