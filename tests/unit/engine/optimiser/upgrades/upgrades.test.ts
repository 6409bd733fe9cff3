import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { rankedBuildAt } from "#engine/links/ranking.ts";
import { ownedRank } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { withModsFreed } from "#engine/model/builds/pins.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import { POLARITIES } from "#engine/model/catalogue/types.ts";
import { isLegal } from "#engine/model/slots/fit.ts";
import { capacityNow, planForma, stockPolarities } from "#engine/model/slots/forma.ts";
import { emptySlots, equippedIn } from "#engine/model/slots/slots.ts";
import { Room } from "#engine/optimiser/remod/room.ts";
import { fitsAsItIs, seated, swappedFor } from "#engine/optimiser/remod/seating.ts";
import { weighGenesis } from "#engine/optimiser/upgrades/genesis.ts";
import { rankSuggestions } from "#engine/optimiser/upgrades/list.ts";
import { rankAfter, stageOf, upgradeQuestionOf } from "#engine/optimiser/upgrades/question.ts";
import { copyAfter } from "#engine/optimiser/upgrades/steps.ts";
import { findUpgrades } from "#engine/optimiser/upgrades/upgrades.ts";
import { optimise } from "#engine/optimiser/weapon/problem/problems.ts";
import { textOf } from "#workers/jobs/upgrade-answers.ts";
import { readBuilds } from "../../../../../scripts/ranking/table.ts";
import { build, catalogue, fresh, mod, modNames, weapon } from "../../../helpers/builds.ts";
import { owning } from "../../../helpers/optimiser.ts";

const RIFLE = [
  "Serration",
  "Split Chamber",
  "Point Strike",
  "Vital Sense",
  "Cryo Rounds",
  "Infected Clip",
  "Hellfire",
  "Speed Trigger",
];

function having(names, ranks = {}) {
  const inventory = owning(...names);
  for (const [name, rank] of Object.entries(ranks)) inventory.ranks[mod(name).key] = rank;
  return inventory;
}
const copyOf = (name, lacks) => ({ ...stockPolarities(weapon(name)), ...(lacks && { lacks }) });
const asking = (own, inventory, { stage = "steelPath", item } = {}) =>
  upgradeQuestionOf(catalogue, own, { inventory, stage, item });
const stepsIn = ({ steps }, kind) => steps.filter(({ step }) => step.kind === kind);
const stepFor = ({ steps }, name) => steps.find(({ step }) => step.key === mod(name).key);

describe("against Auto-fill's proof of a damage figure", () => {
  const question = asking(
    { ...build("Karak"), polarities: copyOf("Karak") },
    having(RIFLE, { Serration: 4 }),
  );
  const found = findUpgrades(question, "whole");
  const proven = (step) =>
    optimise({
      build: withConstraints(
        { ...question.build, polarities: step ? copyAfter(question.copy, step) : question.copy },
        { formaBudget: 0 },
      ),
      keepsRanks: true,
      owned: question.mods.flatMap((own) => {
        const rank = rankAfter(question, step, own.mod);
        return rank === null ? [] : { mod: own.mod, rank };
      }),
    }).best.score;

  test("the baseline, the next Forma and a rank-up are within 3% of the best builds", () => {
    for (const { step, score } of [found.baseline, found.ladder[0], stepFor(found, "Serration")]) {
      expect(score / proven(step)).toBeGreaterThan(0.97);
      expect(score / proven(step)).toBeLessThan(1.000001);
    }
  });

  test("a ten-rank mod goes to rank 8 first, where there is room", () => {
    const roomy = asking(question.present, having(RIFLE.slice(0, 3), { Serration: 4 }));
    expect(stepFor(findUpgrades(roomy, "whole"), "Serration").step).toEqual({
      kind: "mod",
      key: mod("Serration").key,
      from: 4,
      to: 8,
    });
  });
});

test.each([
  ["Soma Prime", "steelPath", ["exilusAdapter", "arcaneAdapter"]],
  ["Lex", "starChart", ["catalyst", "exilusAdapter", "arcaneAdapter"]],
  ["Skana", "starChart", ["exilusAdapter"]],
])(
  "every build for the %s is legal, owned and fits its copy, and has the time that is listed",
  (name, preset, lacks) => {
    const inventory = { preset, ranks: {} };
    const question = asking(
      { ...fresh(name, {}, preset), polarities: copyOf(name, lacks) },
      inventory,
      {
        stage: preset,
        item: { hasIncarnon: false },
      },
    );
    const { baseline, steps, ladder } = findUpgrades(question, "whole");
    expect(steps.length).toBeGreaterThan(2);
    for (const { build: own, score, step } of [baseline, ...steps, ...ladder]) {
      expect(own.polarities).toEqual(step ? copyAfter(question.copy, step) : question.copy);
      expect(isLegal(hostOf(own), own.slots)).toBe(true);
      expect(fitsAsItIs(own, own.polarities)).toBe(true);
      for (const item of equippedIn(own.slots)) {
        const spare = step?.spares?.find(({ key }) => key === item.mod.key);
        expect(item.rank, item.mod.name).toBe(spare?.rank ?? rankAfter(question, step, item.mod));
      }
      expect(own.mode.incarnon || own.perks.some((perk) => perk !== null)).toBe(
        step?.kind === "genesis",
      );
      expect(scoreOf(own)).toBe(score);
    }
    for (const { step, gain, score } of steps.filter(({ step }) => step.kind !== "remod")) {
      expect(gain, step.kind).toBeGreaterThanOrEqual(0.03);
      expect(gain).toBeCloseTo(score / baseline.score - 1);
    }
    // A Genesis is for those who can earn one, and a Forma waits for the Catalyst.
    expect(stepsIn({ steps }, "genesis")).toHaveLength(Number(preset === "steelPath"));
    if (lacks.includes("catalyst")) {
      expect(stepsIn({ steps }, "fitting").map(({ step }) => step.fitting)).toContain("catalyst");
      expect(stepsIn({ steps }, "forma")).toEqual([]);
    }
  },
);

test("a poor build is told to re-mod, and the build that it leads to is not", () => {
  const inventory = having(RIFLE);
  const poor = withModsFreed({ ...fresh("Karak"), slots: build("Karak", ["Serration"]).slots });
  const [remod] = stepsIn(findUpgrades(asking(poor, inventory), "brief"), "remod");
  expect(remod.gain).toBeCloseTo(remod.score / scoreOf(poor) - 1);
  expect(remod.gain).toBeGreaterThan(1);
  expect(stepsIn(findUpgrades(asking(remod.build, inventory), "brief"), "remod")).toEqual([]);
});

test("pins, exclusions and required elements hold in every step", () => {
  const own = withConstraints(build("Karak", ["Fast Hands", ["Serration", 3]]), {
    excluded: [mod("Galvanized Chamber").key],
    elements: { viral: true },
  });
  const found = findUpgrades(
    asking(own, having([...RIFLE, "Fast Hands"], { Serration: 3 })),
    "whole",
  );
  expect(stepFor(found, "Serration").build.slots).toContainEqual({
    mod: mod("Serration"),
    rank: 8,
  });
  expect(stepFor(found, "Galvanized Chamber")).toBeUndefined();
  for (const { build: next } of found.steps) {
    const pinned = next.slots.filter((item) => item && !item.isFree);
    expect(modNames(pinned).sort()).toEqual(["Fast Hands", "Serration"]);
    expect(modNames(next.slots).join()).toMatch(/Cryo Rounds|Rime Rounds/);
    expect(modNames(next.slots).join()).toMatch(/Infected Clip|Malignant Force/);
  }
});

test("an arcane needs its adapter, which is a step of its own for one who has an arcane", () => {
  const own = { ...fresh("Karak"), polarities: copyOf("Karak", ["arcaneAdapter"]) };
  const everyMod = (arcanes) => ({
    preset: "everything",
    ranks: Object.fromEntries(
      catalogue.mods
        .filter(({ slot }) => slot === "primaryArcane")
        .map(({ key }) => [key, arcanes]),
    ),
  });
  const lacking = findUpgrades(asking(own, everyMod(null)), "brief");
  expect(stepsIn(lacking, "fitting")).toEqual([]);
  expect(stepsIn(lacking, "mod").map(({ step }) => step.adapter)).toEqual([
    "arcaneAdapter",
    "arcaneAdapter",
  ]);
  const owner = findUpgrades(asking(own, everyMod(3)), "brief");
  expect(stepsIn(owner, "fitting")).toHaveLength(1);
  expect(stepsIn(owner, "mod")).toEqual([]);
});

test("a new player is sent after nothing from the Steel Path", () => {
  const inventory = { preset: "new", ranks: {} };
  const { steps } = findUpgrades(
    asking(fresh("Braton", {}, "starChart"), inventory, { stage: "new" }),
    "whole",
  );
  const stages = stepsIn({ steps }, "mod").map(({ step }) => catalogue.modByKey(step.key).stage);
  expect(new Set(stages)).toEqual(new Set(["new", "starChart"]));
  expect(stepsIn({ steps }, "genesis")).toEqual([]);
});

test("a weapon that cannot kill in the fight is offered the basic mods, and no late farm", () => {
  const question = asking(fresh("Lex"), having([]), { item: { hasIncarnon: false } });
  const upgrades = findUpgrades(question, "whole");
  expect(1 / upgrades.baseline.score).toBeGreaterThan(600);
  const mods = rankSuggestions([{ id: "Lex", use: "equipped", upgrades }]).flatMap(
    ({ helps }) => catalogue.modByKey(helps[0].upgrade.step.key) ?? [],
  );
  expect(mods.slice(0, 2)).toContain(mod("Hornet Strike"));
  expect(mods).toContain(mod("Barrel Diffusion"));
  expect(new Set(mods.map(({ stage }) => stage))).toEqual(new Set(["new", "starChart"]));
  for (const { gain } of upgrades.steps) expect(gain).toBeGreaterThanOrEqual(0.25);
});

test("a lower copy is a step of its own, of easy mods only, and is the player's once it is in their build", () => {
  const inventory = having([...RIFLE, "Galvanized Chamber", "Primed Shred"]);
  const own = { ...fresh("Karak"), polarities: copyOf("Karak", ["catalyst"]) };
  const found = findUpgrades(asking(own, inventory), "brief");
  const loweredIn = ({ slots }) => equippedIn(slots).filter((item) => item.rank < item.mod.maxRank);
  expect(loweredIn(found.baseline.build)).toEqual([]);
  const [{ step, build: next, gain }] = stepsIn(found, "spares");
  expect(gain).toBeGreaterThan(0.08);
  expect(new Set(step.spares)).toEqual(
    new Set(loweredIn(next).map((item) => ({ key: item.mod.key, rank: item.rank }))),
  );
  for (const item of loweredIn(next)) expect(item.mod.rarity).toMatch(/common/);
  const after = findUpgrades(asking(next, inventory), "brief");
  expect(after.baseline.score).toBeGreaterThanOrEqual(scoreOf(next));
  expect(stepsIn(after, "remod")).toEqual([]);
});

describe("a build that needs its polarities elsewhere", () => {
  const placed = (names, ...polarities) => {
    const own = build("Karak", names);
    const slots = own.slots.map((_, slot) => polarities[slot] ?? null);
    return { ...own, polarities: { slots, forma: 0, lacks: ["catalyst"] } };
  };
  const fitsInPlace = ({ weapon: host, slots }, copy) => capacityNow(host, slots, copy).fits;

  test("has its mods moved, pinned or not, and keeps its elements", () => {
    const names = ["Serration", "Cryo Rounds", "Infected Clip", "Hellfire"];
    const own = placed(names, "naramon", null, "madurai", null, "vazarin", "naramon", "madurai");
    expect(fitsInPlace(own, own.polarities)).toBe(false);
    const moved = seated(own);
    expect(fitsInPlace(moved, own.polarities)).toBe(true);
    expect(modNames(moved.slots).sort()).toEqual(names.toSorted());
    expect(elementsIn(moved)).toEqual(elementsIn(own));
    expect(swappedFor(moved)).toBeUndefined();
  });

  test("names the swap where moving would change its elements", () => {
    const names = ["Serration", "Cryo Rounds", "Infected Clip", "Hellfire"];
    const own = placed(names, "naramon", "naramon", "vazarin", "madurai");
    expect(seated(own)).toBe(own);
    expect(fitsInPlace(own, own.polarities)).toBe(false);
    expect(fitsInPlace(own, swappedFor(own))).toBe(true);
  });
});

test("the next stage takes one of a shelved weapon's steps at most, and comes last", () => {
  const inventory = { preset: "starChart", ranks: {} };
  const question = asking(fresh("Boltor", {}, "starChart"), inventory, { stage: "starChart" });
  const rows = rankSuggestions([
    { id: "Boltor", use: "shelf", upgrades: findUpgrades(question, "brief") },
  ]);
  const later = rows.filter(({ helps }) => helps[0].upgrade.isAhead);
  expect(rows.length).toBeGreaterThan(1);
  expect(later).toEqual([rows.at(-1)]);
});

test("an unknown copy has only the Forma that its pinned mods need", () => {
  const inventory = having(RIFLE);
  expect(asking(fresh("Karak"), inventory).copy).toEqual(copyOf("Karak"));
  const pinned = build("Karak", [
    "Serration",
    "Split Chamber",
    "Heavy Caliber",
    "Primed Shred",
    "Hellfire",
  ]);
  const { copy } = asking(pinned, inventory);
  expect(copy.forma).toBeGreaterThan(0);
  expect(copy.forma).toBe(planForma(pinned.weapon, pinned.slots).forma);
  expect(fitsAsItIs(pinned, copy)).toBe(true);
});

test("a question changes with what could change its answer, and with nothing else", () => {
  const own = fresh("Karak");
  const text = (next = own, inventory = having(RIFLE)) => textOf(asking(next, inventory));
  expect(text(own, having([...RIFLE, "Hornet Strike", "Vitality"]))).toBe(text());
  const others = [
    text(own, having(RIFLE, { Serration: 9 })),
    text(own, having([...RIFLE, "Hammer Shot"])),
    text({ ...own, polarities: copyOf("Karak", ["catalyst"]) }),
    text(withScenario(own, { crowd: "alone" })),
    text(fresh("Karak", {}, "starChart")),
  ];
  expect(new Set([text(), ...others]).size).toBe(6);
});

test("an import's stage is read from its mods", () => {
  const listed = (preset) => ({
    preset: "nothing",
    ranks: Object.fromEntries(
      catalogue.mods.map((own) => [own.key, ownedRank({ preset, ranks: {} }, own)]),
    ),
  });
  for (const stage of ["new", "starChart", "steelPath"])
    expect(stageOf(catalogue, listed(stage))).toBe(stage);
  expect(stageOf(catalogue, owning("Serration", "Primary Merciless"))).toBe("steelPath");
});

test("the quick placement finds room only where the builder's planner does", () => {
  const karak = weapon("Karak");
  const mods = [...RIFLE, "Hammer Shot", "Primed Shred", "Vile Acceleration"].map(mod);
  const polarity = fc.option(fc.constantFrom(...POLARITIES), { freq: 2 });
  let [fitting, agreed] = [0, 0];
  fc.assert(
    fc.property(
      fc.subarray(mods, { minLength: 4, maxLength: 8 }),
      fc.array(polarity, { minLength: 8, maxLength: 8 }),
      (chosen, polarities) => {
        const items = chosen.map((own) => ({ mod: own, rank: own.maxRank }));
        const copy = { slots: karak.slots.map((_, slot) => polarities[slot] ?? null), forma: 0 };
        const slots = emptySlots(karak).map((_, slot) => items[slot] ?? null);
        const hasRoom = new Room(karak, emptySlots(karak), copy).spare(items) >= 0;
        const fits = fitsAsItIs({ weapon: karak, slots }, copy);
        fitting += Number(fits);
        agreed += Number(hasRoom);
        return fits || !hasRoom;
      },
    ),
  );
  expect(agreed / fitting).toBeGreaterThan(0.9);
});

test("a mod that pays only with other mods and another arcane is still found", () => {
  const inventory = { preset: "everything", ranks: { [mod("Scattered Justice").key]: null } };
  const question = asking(fresh("Hek"), inventory, { stage: "everything" });
  const found = findUpgrades(question, "whole", rankedBuildAt(catalogue, readBuilds().Hek));
  expect(stepFor(found, "Scattered Justice").gain).toBeGreaterThan(0.15);
});

test("an adapter is weighed as What next weighs its Genesis", () => {
  const item = { id: "Braton", isOwned: true, hasIncarnon: false };
  const question = asking(fresh("Braton"), having(RIFLE), { item });
  const { baseline, steps } = findUpgrades(question, "brief");
  const [{ score }] = stepsIn({ steps }, "genesis");
  expect(weighGenesis(question)).toEqual({ before: baseline.score, after: score });
});
