import "fake-indexeddb/auto";
import { describe, expect, test } from "vitest";
import { readInventory, replaceInventory, writeRank } from "#db/inventory.ts";
import { CURRENT } from "#engine/enemy/current/rules.ts";
import { EVERYTHING, ownedRank } from "#engine/inventory/inventory.ts";
import { atMaxRank, equippedIn } from "#engine/loadout/loadout.ts";
import { gapOf, solveWith } from "#engine/optimiser/proof.ts";
import { runTask } from "#engine/optimiser/tasks.ts";
import { differenceOf } from "#engine/optimiser/weapon/difference.ts";
import {
  findByCombination,
  findConflict,
  findPurchases,
  findRunnersUp,
} from "#engine/optimiser/weapon/further.ts";
import { optimise, questionOf } from "#engine/optimiser/weapon/question.ts";
import { requestFor } from "#engine/optimiser/weapon/request.ts";
import { requestOf } from "#engine/optimiser/weapon/wishes.ts";
import { rivenMod } from "#engine/riven/riven-mod.ts";
import { withoutMods } from "#engine/weapon/build.ts";
import { createPool } from "#workers/pool.ts";
import { listed } from "./enemy-helpers.ts";
import { build, catalogue, mod, modNames } from "./helpers.ts";
import { everyBuild, expectEqual, judge, localSolver } from "./optimiser-helpers.ts";

const gunner = listed(CURRENT, "corrupted-heavy-gunner", { level: 200, steelPath: true });
const kill = { kind: "kill", targets: [gunner] };
const ask = (own, constraints, inventory = EVERYTHING, aim = { kind: "damage" }) =>
  requestOf(catalogue, own, { aim, extras: [], constraints }, inventory);
const items = (...names) => names.map((name) => atMaxRank(mod(name)));
const IDLE = ["Hush", "Eagle Eye", "Stabilizer", "Ammo Drum", "Metal Auger"];
/** Three free slots, so that brute force can check the answers. */
const small = (...names) => requestFor(build("Braton", IDLE), items(...names), { aim: kill });
const SMALL_POOL = [
  "Serration",
  "Split Chamber",
  "Cryo Rounds",
  "Infected Clip",
  "Hellfire",
  "Speed Trigger",
];

describe("a proof", () => {
  const request = ask(build("Soma Prime"), [], EVERYTHING, kill);
  const whole = optimise(request);

  test("is the same whichever worker does which task, in whatever order", async () => {
    const workers = [questionOf(request), questionOf(request), questionOf(request)];
    let count = 0;
    const shared = await solveWith(
      (task) =>
        new Promise((resolve) =>
          setTimeout(() => resolve(runTask(workers[count++ % 3], task)), (task.part * 7) % 5 || 0),
        ),
    );
    expect(shared).toEqual(whole);
  });

  test("that is cut short says so, with a ceiling that holds", () => {
    const early = optimise({ ...request, tolerance: 0.5 });
    expect([early.isProven, gapOf(early), gapOf(whole)]).toEqual([false, expect.closeTo(0.5), 0]);
    expect(early.ceiling).toBeGreaterThanOrEqual(whole.best.score);
    expect(optimise({ ...request, budget: 10 })).toMatchObject({
      isProven: false,
      ceiling: Infinity,
      best: expect.anything(),
    });
  });
});

test("a pair of elements that only a riven can bring into the last slot is searched", () => {
  const own = build("Braton", [...IDLE, "Serration", "Split Chamber"]);
  const riven = rivenMod(catalogue, btoa("Braton|57|C3|5HL.7F2.1G0"), own.weapon);
  const request = requestFor(own, [atMaxRank(riven), ...items("Cryo Rounds", "Stormbringer")], {
    aim: kill,
  });
  expectEqual(
    optimise(request).best.score,
    Math.max(...everyBuild(request).map((other) => judge(request, other))),
  );
});

describe("wishes", () => {
  test("keep pinned mods in place, and leave out excluded, faction and unowned ones", () => {
    const own = build("Soma Prime", ["Serration", "Hush", "Point Strike"], {
      scenario: { faction: "grineer" },
    });
    const constraints = [
      { kind: "pinned", mod: mod("Hush") },
      { kind: "excluded", mod: mod("Bladed Rounds") },
      { kind: "noFactionMods" },
      { kind: "ownedOnly" },
    ];
    const inventory = { preset: "noPrimed", ranks: { [mod("Split Chamber").key]: 4 } };
    const { loadout } = optimise(ask(own, constraints, inventory)).best.build;
    expect(loadout[1].mod.name).toBe("Hush");
    expect(
      modNames(loadout).filter((name) => /Bladed Rounds|Bane|Primed|Galvanized/.test(name)),
    ).toEqual([]);
    expect(equippedIn(loadout).find((item) => item.mod.name === "Split Chamber").rank).toBe(4);
    expect(modNames(optimise(ask(own, [], inventory)).best.build.loadout)).toEqual(
      expect.arrayContaining(["Bladed Rounds", "Primed Bane of Grineer"]),
    );
  });

  test("that nothing meets are narrowed down to the ones that clash", async () => {
    const own = build("Braton");
    const [viral, corrosive] = ["viral", "corrosive"].map((type) => ({ kind: "required", type }));
    const status = { kind: "minimum", stat: "statusChance", value: 9 };
    const others = [{ kind: "forma", budget: 3 }, { kind: "noFactionMods" }];
    const conflictOf = (constraints) =>
      findConflict(localSolver, constraints, (kept) => ask(own, kept));
    expect(optimise(ask(own, [viral, corrosive]))).toMatchObject({
      best: undefined,
      isProven: true,
    });
    expect(await conflictOf([viral, ...others, corrosive])).toEqual([viral, corrosive]);
    expect(await conflictOf([viral, status, ...others])).toEqual([status]);
  });

  test("a family that has an exilus mod and an ordinary one has figures on only one kind", () => {
    const counted = catalogue.mods.filter(
      ({ effects, unitEffects }) => effects.length + unitEffects.length > 0,
    );
    expect(
      counted.filter((one) =>
        counted.some(({ family, slot }) => family === one.family && slot !== one.slot),
      ),
    ).toEqual([]);
  });
});

describe("further results", () => {
  const request = small(...SMALL_POOL);
  const { best } = optimise(request);
  const all = everyBuild(request).map((own) => ({
    names: modNames(own.loadout),
    score: judge(request, own),
  }));

  test("each runner-up is the best build that lacks two mods of every earlier one", async () => {
    const found = [best];
    await findRunnersUp(localSolver, request, best, (next) => found.push(next));
    expect(found.length).toBeGreaterThan(3);
    for (const [place, { score }] of found.entries()) {
      const earlier = found.slice(0, place).map((other) => modNames(other.build.loadout));
      const unlike = all.filter(({ names }) =>
        earlier.every((other) => other.filter((name) => !names.includes(name)).length >= 2),
      );
      expectEqual(score, Math.max(...unlike.map((other) => other.score)));
    }
  });

  test("a build with other mods but the same stats is no runner-up", async () => {
    const names = ["Cryo Rounds", "Rime Rounds", "Infected Clip", "Malignant Force"];
    const own = {
      ...requestFor(build("Braton", [...IDLE, "Serration"]), items(...names)),
      required: ["viral"],
      minimums: [{ stat: "statusChance", value: 0.09 }],
    };
    const found = [];
    await findRunnersUp(localSolver, own, optimise(own).best, (next) => found.push(next));
    expect(found).toEqual([]);
  });

  test("every element combination gets its own best build", async () => {
    const found = {};
    await findByCombination(localSolver, request, ({ score }, combination) =>
      Object.assign(found, { [combination]: score }),
    );
    expect(Object.keys(found).sort()).toEqual([
      "",
      "blast",
      "cold",
      "cold,gas",
      "gas",
      "heat",
      "heat,viral",
      "toxin",
      "toxin,blast",
      "viral",
    ]);
    expectEqual(Math.max(...Object.values(found)), best.score);
    const elements = (names) =>
      names
        .filter((name) => /Cryo|Infected|Hellfire/.test(name))
        .sort()
        .join();
    const viral = all.filter(({ names }) => elements(names) === "Cryo Rounds,Infected Clip");
    expectEqual(found.viral, Math.max(...viral.map(({ score }) => score)));
  });

  test("a purchase's gain is that of the best build with it", async () => {
    const weak = {
      ...small(),
      owned: [{ mod: mod("Serration"), rank: 5 }, ...items("Split Chamber", "Hellfire")],
    };
    const ideal = small(
      "Serration",
      "Split Chamber",
      "Hellfire",
      "Galvanized Chamber",
      "Fast Hands",
    );
    const found = [];
    await findPurchases(
      localSolver,
      weak,
      ideal,
      optimise(weak).best,
      (purchase) => purchase && found.push(purchase),
    );
    expect(found.map(({ item, ownedRank: rank }) => [item.mod.name, rank])).toEqual([
      ["Serration", 5],
      ["Galvanized Chamber", null],
    ]);
    expectEqual(
      found[0].score,
      optimise(small("Serration", "Split Chamber", "Hellfire")).best.score,
    );
  });

  test("a difference names what comes and goes, and counts a new order as a change", () => {
    const own = build("Braton", ["Serration", "Hellfire"]);
    const { added, removed } = differenceOf(own, build("Braton", [["Serration", 3], "Hellfire"]));
    expect([added, removed].map(([{ rank }]) => rank)).toEqual([3, 10]);
    expect(differenceOf(own, build("Braton", ["Hellfire", "Serration"])).isSame).toBe(false);
    expect([own, withoutMods(own)].map((other) => differenceOf(own, other).isSame)).toEqual([
      true,
      false,
    ]);
  });
});

test("the inventory keeps a preset and its exceptions", async () => {
  expect(await readInventory()).toEqual(EVERYTHING);
  await writeRank(mod("Hush").key, null);
  await replaceInventory({ preset: "noPrimed", ranks: {} });
  await writeRank(mod("Primed Shred").key, 4);
  await writeRank(mod("Serration").key, null);
  const inventory = await readInventory();
  const names = ["Hush", "Primed Shred", "Serration", "Galvanized Chamber"];
  expect(names.map((name) => ownedRank(inventory, mod(name)))).toEqual([3, 4, null, null]);
});

test("a pool gives each worker one task at a time, and a failed task frees its worker", async () => {
  const running = [0, 0];
  const pool = createPool(running.map((_, index) => ({ run: (task) => task(index) })));
  const job = (fails) =>
    pool.run(async (index) => {
      const others = running[index]++;
      await new Promise((resolve) => setTimeout(resolve));
      running[index]--;
      if (fails) throw new Error("Failed");
      return others;
    });
  const results = await Promise.allSettled([true, true, false, false, false].map(job));
  expect(results.map(({ value }) => value)).toEqual([undefined, undefined, 0, 0, 0]);
});
