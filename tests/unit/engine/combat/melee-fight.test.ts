import { describe, expect, test } from "vitest";
import { layoutOf } from "#engine/combat/crowd/layout.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { effect } from "#engine/model/effects/effects.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { build, fight } from "../../helpers/builds.ts";

const [USUAL] = fight().enemies;
/** It has no armour or weakness, and never dies. */
const DUMMY = {
  ...USUAL,
  level: USUAL.enemy.baseLevel,
  steelPath: false,
  eximus: false,
  faction: { ...USUAL.faction, modifiers: USUAL.faction.modifiers.map(() => 0) },
  enemy: { ...USUAL.enemy, health: 1e15, armor: 0, shield: 0, overguard: 0 },
};
const FRAIL = { ...DUMMY, enemy: { ...DUMMY.enemy, health: 1 } };
const NO_CRITS = effect("critChance", -10);

const withEffects = (own, ...effects) => ({
  ...own,
  weapon: { ...own.weapon, effects: [...own.weapon.effects, ...effects] },
});

/** Plays a fight, and lists its hits. */
function play(own, seconds, crowd = "alone", target = DUMMY) {
  const simulation = new Simulation(duelOf(own, target), layoutOf(crowd));
  const hits = [];
  simulation.battle.addRider({
    afterHit({ form, part, foe, damage, caused }) {
      const { combo, heavy, incarnon } = form.profile.setup;
      const { name } = part.attack.base;
      const at = simulation.seconds;
      hits.push({ at, name, spot: foe.spot, combo, heavy, incarnon, damage, caused });
    },
  });
  simulation.start(1);
  simulation.playUntil(seconds);
  return { hits, arena: simulation.battle.arena };
}

const heaviesOf = ({ hits }) => hits.filter(({ heavy }) => heavy);
const topAt = ({ hits }) => hits.find(({ combo }) => combo === 12)?.at;
const meanCombo = ({ hits }) => hits.reduce((all, { combo }) => all + combo, 0) / hits.length;

describe("the combo counter", () => {
  const nikana = (...mods) => build("Nikana Prime", ["Blind Justice", ...mods]);

  test("a Nikana Prime with +145% speed reaches ×12 in 11.4 s, and averages ×8.6 over 20 s", () => {
    const played = play(withEffects(nikana(), effect("attackSpeed", 1.45)), 20);
    expect(topAt(played)).toBeCloseTo(11.4, 1);
    expect(meanCombo(played)).toBeCloseTo(8.6, 0);
    expect(meanCombo(play(nikana(), 20))).toBeCloseTo(4.43, 1);
  });

  test("each enemy hit adds points, and so does combo count chance", () => {
    const alone = topAt(play(nikana(), 40));
    expect(topAt(play(nikana(), 40, "pack")) / alone).toBeCloseTo(1 / 2, 1);
    expect(topAt(play(nikana("True Punishment"), 40)) / alone).toBeCloseTo(1 / 2, 1);
  });

  test("Relentless Combination adds a point for each tick of Slash", () =>
    expect(topAt(play(nikana("Relentless Combination"), 40))).toBeLessThan(
      0.7 * topAt(play(nikana(), 40)),
    ));

  test("it cannot rise with no duration, but the Xoris has no timer", () => {
    const mods = ["Corrupt Charge", "True Punishment"];
    expect(meanCombo(play(nikana(...mods), 20))).toBe(2);
    expect(meanCombo(play(build("Xoris", mods), 20))).toBeGreaterThan(3);
  });

  test("it runs out between hits that are too far apart", () => {
    const slow = withEffects(build("Skana"), effect("comboSeconds", -4.5));
    expect(meanCombo(play(slow, 60))).toBe(1);
  });
});

describe("heavy attacks", () => {
  test("a Reaper Prime's forced Slash grows from the whole heavy attack", () => {
    const own = build("Reaper Prime", ["Pressure Point"], {
      style: "heavy",
      scenario: { levels: { combo: 5 } },
    });
    const sure = [NO_CRITS, effect("statusChance", -1), effect("factionDamage", 0.3)];
    const { arena } = play(withEffects(own, ...sure), 2.1);
    expect(arena.tickBlows[STAT.slash].toAimed).toBeCloseTo(7808, -1);
  });

  test("they wait for the initial combo, less long with efficiency", () => {
    const gaps = (...mods) => {
      const own = build("Nikana Prime", mods, { style: "heavy" });
      const hits = heaviesOf(play(withEffects(own, effect("initialCombo", 220)), 20));
      expect(hits.map(({ combo }) => combo)).toEqual(hits.map(() => 12));
      return hits[2].at - hits[1].at;
    };
    expect(gaps()).toBeCloseTo(5.5);
    expect(gaps("Reflex Coil")).toBeCloseTo(2.2);
    expect(gaps("Reflex Coil", "Focus Energy")).toBeCloseTo(0.5 + 1 / 1.08);
  });

  test("the Syam's two alternate, each with its wave", () => {
    const own = build("Syam", ["Corrupt Charge"], { style: "heavy" });
    const { hits } = play(withEffects(own, NO_CRITS), 2.5);
    expect(hits.map(({ name, damage }) => [name, Math.round(damage)])).toEqual([
      ["Normal Attack", 270 * 5 * 2],
      ["First Shockwave", 500 * 2],
      ["Normal Attack", 270 * 5 * 2],
      ["Second Shockwave", 1500 * 2],
    ]);
  });

  test("Harmony's deal all six ticks of their Slash at once", () => {
    const own = build("Harmony", [], { style: "heavy" });
    const { hits, arena } = play(withEffects(own, NO_CRITS, effect("statusChance", -1)), 1.5);
    expect(arena.tickBlows[STAT.slash].toAimed / hits[0].damage).toBeCloseTo(6 * 0.35, 1);
    expect([arena.aimed.stacksOf(STAT.slash), arena.aimed.statusTypes]).toEqual([0, 0]);
  });

  test("Amanata Pressure adds a status from ×8 on", () => {
    const caused = (combo) => {
      const scenario = { levels: { combo } };
      const own = build("Amanata", ["Amanata Pressure"], { style: "heavy", scenario });
      const { hits } = play(withEffects(own, effect("flatStatusChance", -10)), 20);
      return hits.filter((hit) => hit.caused !== 0).length / hits.length;
    };
    expect([caused(7), caused(8)]).toEqual([0, 1]);
  });

  test("Static Discharge adds 80% of the ordinary hit", () => {
    const { arena } = play(build("Prova", ["Static Discharge"], { style: "heavy" }), 1.65);
    const extra = arena.blows.find(({ source }) => source.kind === "extra");
    expect(extra.toAimed).toBeCloseTo(0.8 * 128, 0);
  });
});

test("the Venato Prime adds Tau to each hit that causes a status", () => {
  const { hits } = play(build("Venato Prime"), 60);
  const tau = 1 << STAT.tau;
  expect(
    new Set(hits.map(({ caused }) => [caused & tau, caused & ~tau].map(Boolean).join())),
  ).toEqual(new Set(["true,true", "false,false"]));
});

describe("Tennokai", () => {
  const skana = (mod) => build("Skana", [mod]);

  test("with Discipline's Merit every fifth attack is heavy, and spends nothing", () => {
    const { hits } = play(skana("Discipline's Merit"), 120);
    expect(hits.map(({ heavy }) => heavy)).toEqual(hits.map((_, index) => index % 5 === 4));
    expect(hits.at(-1).combo).toBe(5);
  });

  test.each([
    ["Mentor's Legacy", 0.15],
    ["Dreamer's Wrath", 0.225],
  ])("%s offers it at random", (mod, chance) => {
    const played = play(skana(mod), 6000);
    const { length } = heaviesOf(played);
    expect(Math.abs(length / (played.hits.length - length) - chance)).toBeLessThan(0.015);
  });

  test("only its own attacks get its bonuses", () => {
    const first = (style) =>
      heaviesOf(play(withEffects({ ...skana("Master's Edge"), style }, NO_CRITS), 20))[0];
    expect(first("combo").damage / first("heavy").damage).toBeCloseTo(1.6);
  });

  test("Truth's Flame goes on while it kills, and costs the combo when it does not", () => {
    const { hits } = play(skana("Truth's Flame"), 120, "alone", FRAIL);
    const from = hits.findIndex(({ heavy }) => heavy);
    expect(hits.slice(from).every(({ heavy }) => heavy)).toBe(true);
    expect(meanCombo(play(skana("Truth's Flame"), 120))).toBeLessThan(1.5);
  });
});

describe("slams and throws", () => {
  const throwing = (...mods) => build("Glaive Prime", mods, { style: "throw" });

  test("a glaive hits one enemy, and its detonation all within 4.8 m in full", () => {
    const { hits } = play(withEffects(throwing("Corrupt Charge"), NO_CRITS), 1.5, "pack");
    expect(hits.map(({ at, damage }) => [at, Math.round(damage)])).toEqual([
      [1.2, 360],
      ...Array(4).fill([1.2, 1184 * 2]),
    ]);
  });

  test("an enemy that the glaive kills is not replaced for the detonation", () =>
    expect(play(throwing(), 1.5, "alone", FRAIL).arena.kills).toBe(1));

  test("Volatile Quick Return adds the bounce's explosion, and 3 m", () => {
    const { hits } = play(throwing("Volatile Quick Return"), 1.5, "pack");
    const count = (part) => hits.filter(({ name }) => name.includes(part)).length;
    expect([count("Bounce"), count("Recall")]).toEqual([7, 7]);
  });

  test("Power Throw grows with each throw, three times", () => {
    const hits = heaviesOf(play(withEffects(throwing("Power Throw"), NO_CRITS), 10));
    expect(hits.map(({ damage }) => Math.round(damage / 1184))).toEqual([1, 2, 3, 4, 4]);
  });

  test("the Arca Titron's slam is not charged by its own kills", () => {
    const own = withEffects(build("Arca Titron", [], { style: "slam" }), NO_CRITS);
    const aimed = play(own, 10, "pack", FRAIL).hits.filter(({ spot }) => spot === 0);
    expect(new Set(aimed.map(({ damage }) => Math.round(damage)))).toEqual(new Set([1080]));
  });

  test("the Tenet Exec's slam goes on along a line", () => {
    const { hits } = play(build("Tenet Exec", [], { style: "slam" }), 1.5, "pack");
    expect(new Set(hits.map(({ spot }) => spot)).size).toBe(7);
  });
});

describe("an Incarnon form", () => {
  test.each(["combo", "heavy", "slam"])(
    "is started by a heavy attack at ×6, in style %s",
    (style) => {
      const own = build("Skana", ["Crimson Dervish"], { mode: "Incarnon_Form", style });
      const { hits } = play(own, 60);
      const from = hits.findIndex(({ incarnon }) => incarnon);
      expect(hits[from - 1]).toMatchObject({ heavy: true, combo: 6 });
      expect(hits.slice(0, from - 1).some(({ heavy }) => heavy)).toBe(false);
      expect(
        hits.slice(from).every((hit) => hit.incarnon && hit.heavy === (style !== "combo")),
      ).toBe(true);
    },
  );

  test("the Praedos's ends after 90 s, and is started again", () => {
    const { hits } = play(build("Praedos", ["Gemini Cross"], { mode: "Incarnon_Form" }), 150);
    const starts = hits.filter((hit, index) => hit.incarnon && !hits[index - 1].incarnon);
    expect(starts).toHaveLength(2);
    expect(starts[1].at - starts[0].at).toBeGreaterThan(90);
    expect(starts[1].at - starts[0].at).toBeLessThan(93);
  });
});

describe("Melee Influence", () => {
  const MODS = ["Pressure Point", "Vicious Frost", "Virulent Scourge", "Voltaic Strike"];
  const copies = ({ blows }, type) =>
    blows.find(({ source }) => source.kind === "influence" && source.type === type);

  test("it copies each elemental status to the whole pack, with that element's damage", () => {
    const own = build("Skana", [...MODS, "Melee Influence"], {
      scenario: { levels: { onElectricityStatus: 1 } },
    });
    const bonuses = [NO_CRITS, effect("range", -3), effect("factionDamage", 0.5)];
    const { hits, arena } = play(withEffects(own, ...bonuses), 100, "pack");
    const procs = hits.filter(({ caused }) => caused & (1 << STAT.viral)).length;
    // 120% of 264, rounded to a step, with the faction bonus twice.
    expect(copies(arena, "viral").toNeighbours / (6 * procs * 1.5 ** 2)).toBeGreaterThan(313);
    expect(copies(arena, "viral").toAimed).toBe(0);
    expect(arena.foeAt(6).stacksOf(STAT.slash)).toBe(0);
  });

  test("it needs Electricity that has not combined", () => {
    const spread = (...mods) => {
      const { arena } = play(
        build("Skana", [...mods, "Melee Prowess", "Melee Influence"]),
        180,
        "pack",
      );
      return arena.blows.some(
        ({ source, toNeighbours }) => source.kind === "influence" && toNeighbours > 0,
      );
    };
    expect([spread("Shocking Touch"), spread("Shocking Touch", "Fever Strike")]).toEqual([
      true,
      false,
    ]);
  });
});
