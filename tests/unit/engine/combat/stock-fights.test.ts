import { describe, expect, test } from "vitest";
import { database } from "#db/database.ts";
import { readFight, writeAim, writeFight } from "#db/preferences/fight.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { secondsByEnemy, timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { withFight } from "#engine/model/builds/weapon-build.ts";
import { AIMS, FIGHT_KINDS, FIGHT_SECONDS, NO_FIGHT } from "#engine/model/enemies/fight.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { withRules } from "#engine/rivens/card/with-rules.ts";
import { build, catalogue, dealt, fight, fresh, mod } from "../../helpers/builds.ts";
import { startEachTestEmpty } from "../../helpers/devices.ts";
import { dummy, listed } from "../../helpers/enemies.ts";

const idsIn = ({ enemies }) => enemies.map(({ enemy }) => enemy.id);
const COMMON = [
  "elite-lancer",
  "heavy-gunner",
  "corpus-tech",
  "ancient-healer",
  "corrupted-heavy-gunner",
];

describe("stock fights", () => {
  // A link names only the kind, so these may never change.
  test.each([
    ["steelPath", COMMON, 150, true],
    ["starChart", COMMON, 40, false],
    ["levelCap", ["thrax-centurion"], 9999, true],
    ["boss", ["demolisher-devourer"], 150, true],
  ])("%s is against %j at level %d", (kind, ids, level, steelPath) =>
    expect(fight(kind).enemies).toMatchObject(
      ids.map((id) => ({ enemy: { id }, level, steelPath })),
    ),
  );

  test("only the Steel Path has an Eximus", () => {
    const counts = FIGHT_KINDS.map(
      (kind) => fight(kind).enemies.filter(({ eximus }) => eximus).length,
    );
    expect(counts).toEqual([1, 0, 0, 0, 0]);
  });

  test("a boss gives no kill stacks", () => {
    const multishotIn = (kind) =>
      dealt(build("Karak", ["Galvanized Chamber"], { scenario: fight(kind) })).multishot;
    expect(["steelPath", "boss"].map(multishotIn)).toEqual([3.3, 1.8]);
  });

  test("a bonus that the next shot spends is kept up only by aiming at heads", () => {
    const gainWith = (headshotChance) => {
      const bare = withFight(build("Paris Prime"), { ...fight("steelPath"), headshotChance });
      const own = equip(bare, 9, atMaxRank(mod("Longbow Sharpshot")));
      return scoreOf(own) / scoreOf(bare);
    };
    expect([AIMS.mixed, AIMS.heads].map(gainWith)).toEqual([1, expect.closeTo(4)]);
  });

  test("better aim kills sooner", () => {
    const [body, mixed, heads] = Object.values(AIMS).map((headshotChance) =>
      timePerKill(withFight(build("Karak"), { ...fight("starChart"), headshotChance })),
    );
    expect(mixed).toBeLessThan(0.9 * body);
    expect(heads).toBeLessThan(0.7 * mixed);
  });

  test("a gun opens with mixed aim, and a sword or a sentinel has none", () => {
    expect(
      ["Karak", "Skana", "Verglas"].map((name) => fresh(name).scenario.headshotChance),
    ).toEqual([0.3, 0, 0]);
  });

  test.each(FIGHT_KINDS)("%s has enemies under Classic, and a build can move there", (kind) => {
    const classic = fight(kind, "classic");
    expect(classic.enemies.length).toBeGreaterThan(0);
    const moved = withRules(catalogue, fresh("Karak", {}, kind), "classic");
    expect(moved.scenario).toMatchObject({ ...classic, rules: "classic", goal: "kill" });
  });

  test("with nobody to fight, the goal becomes a damage figure", () => {
    expect(withFight(fresh("Karak"), NO_FIGHT).scenario.goal).toBe("sustained");
  });
});

describe("the time per kill", () => {
  /** 100 Impact twice a second, five to a magazine, and no luck. */
  const overrides = {
    ...{ impact: 100, puncture: 0, slash: 0, critChance: 0, statusChance: 0 },
    ...{ fireRate: 2, magazine: 5, reloadSeconds: 3 },
  };
  const against = (...healths) => {
    const enemies = healths.map((health) => dummy(CURRENT, { health }));
    return build("Braton", [], { overrides, scenario: { goal: "kill", enemies } });
  };

  test("charges each shot its share of the reload, and is the mean over the enemies", () => {
    const own = against(50, 650);
    // The first kill after 180 s is the 24th: 168 shots, which is 33 magazines and three shots.
    expect(secondsByEnemy(own)).toEqual([expect.closeTo(1.1), expect.closeTo(183 / 24)]);
    expect([timePerKill(own), 1 / scoreOf(own)]).toEqual([
      expect.closeTo(4.36),
      expect.closeTo(4.36),
    ]);
  });

  test("still tells builds apart beyond the time limit", () => {
    const [long, longer] = [1e7, 2e7].map((health) => timePerKill(against(health)));
    expect(long).toBeGreaterThan(FIGHT_SECONDS);
    expect(longer).toBeGreaterThan(long);
    expect(longer).toBeLessThan(Infinity);
  });

  test("averages over luck: half the first shots crit and kill, and the rest need a second", () => {
    const own = against(150);
    const lucky = { ...own, overrides: { ...overrides, critChance: 0.5, critMultiplier: 2 } };
    expect(timePerKill(lucky)).toBeCloseTo(1.5 * 1.1, 1);
  });
});

describe("the player's fight", () => {
  startEachTestEmpty();
  const stored = (rules = "current") => readFight(catalogue.bestiary, rules);

  test("is kept with its own enemy, apart from the aim", async () => {
    expect(await stored()).toEqual({ fight: undefined, headshotChance: undefined });
    const own = { ...fight("custom"), enemies: [listed(CURRENT, "lancer")], killStacks: false };
    await writeAim(AIMS.heads);
    await writeFight(own);
    expect(await stored()).toEqual({ fight: own, headshotChance: 1 });
  });

  test.each(["alone", "horde"])("is kept with the crowd %s", async (crowd) => {
    await writeFight({ ...fight("levelCap"), crowd });
    expect((await stored()).fight).toMatchObject({ fightKind: "levelCap", crowd });
  });

  test.each([
    [{ kind: "starChart" }, "pack"],
    [{ kind: "boss" }, "alone"],
    [{ kind: "starChart", crowd: "mob" }, "pack"],
  ])("%j has its kind's usual crowd, %s", async (record, crowd) => {
    await database.table("preferences").put({ id: "fight", value: { format: 1, ...record } });
    expect((await stored()).fight.crowd).toBe(crowd);
  });

  test("falls back on the stock enemy where the rule set lacks its own", async () => {
    await writeFight(fight("boss"));
    expect(idsIn((await stored("classic")).fight)).toEqual(["wolf-of-saturn-six"]);
  });

  test.each([null, "boss", { format: 1, kind: 7 }, { format: 2, kind: "boss" }])(
    "is not chosen yet where the record is %j",
    async (record) => {
      await database.table("preferences").put({ id: "fight", value: record });
      expect((await stored()).fight).toBeUndefined();
    },
  );
});
