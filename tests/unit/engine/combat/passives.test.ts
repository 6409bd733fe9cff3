import { expect, test } from "vitest";
import { layoutOf } from "#engine/combat/crowd/layout.ts";
import { reachOf } from "#engine/combat/crowd/reach.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { build, figures, weapon } from "../../helpers/builds.ts";
import { dummy } from "../../helpers/enemies.ts";

const NO_LUCK = { critChance: 0, statusChance: 0 };

/** Plays a fight, and returns every hit of it. */
function play(own, seconds, { health = 1e9, crowd = "alone" } = {}) {
  const simulation = new Simulation(duelOf(own, dummy(CURRENT, { health })), layoutOf(crowd));
  const { battle } = simulation;
  const hits = [];
  battle.addRider({
    afterHit: ({ by, tier, damage, caused, part, foe }) => {
      const { name } = part.attack.base;
      hits.push({ by, tier, damage, caused, name, cold: foe.stacksOf(STAT.cold) });
    },
  });
  simulation.start(1);
  simulation.playUntil(seconds);
  return { hits, arena: battle.arena, shots: battle.shots };
}

const shareOf = (hits, holds) => hits.filter(holds).length / hits.length;

function withPerk(name, perk, options = {}) {
  const perks = weapon(name).tiers.map((tier) => {
    const index = tier.perks.findIndex((own) => own.name === perk);
    return index < 0 ? null : index;
  });
  expect(perks.some((index) => index !== null)).toBe(true);
  return build(name, [], { ...options, perks });
}

test("after a Torxica kill in a crowd, the next enemy takes half as much again and catches Cold", () => {
  const own = build("Dual Coda Torxica", [], { overrides: NO_LUCK });
  const { hits } = play(own, 20, { health: 3000, crowd: "pack" });
  expect(hits.at(-1).damage / hits[0].damage).toBeCloseTo(1.5);
  expect(Math.max(...hits.map(({ cold }) => cold))).toBeGreaterThan(1);
  const alone = play(own, 20, { health: 3000 }).hits;
  expect(new Set(alone.map(({ damage }) => damage)).size).toBe(1);
});

test("a Vadarya hit calls down about 1.25 strikes on other enemies", () => {
  const { hits } = play(build("Vadarya Prime"), 600, { crowd: "horde" });
  const copies = shareOf(hits, ({ by }) => by === "copy");
  expect(copies / (1 - copies)).toBeGreaterThan(1.1);
  expect(copies / (1 - copies)).toBeLessThan(1.4);
});

test("the Enkaus needs only 65% of an inked enemy's health", () => {
  const hitsToKill = (targetInked) => {
    const scenario = { levels: { targetInked } };
    const own = build("Enkaus", [], { overrides: NO_LUCK, scenario });
    const { hits, arena } = play(own, 300, { health: 5000 });
    return hits.length / arena.kills;
  };
  expect(hitsToKill(1) / hitsToKill(0)).toBeCloseTo(0.65, 1);
});

test("the Aksondol's reload chills with its eight rounds", () => {
  const { hits } = play(build("Aksondol", [], { overrides: NO_LUCK }), 5);
  expect(hits.map(({ cold }) => cold).slice(7, 9)).toEqual([0, 8]);
});

test("15% of the Gotva's hits with a status make the next one a red critical", () => {
  const { hits } = play(build("Gotva Prime", [], { overrides: { statusChance: 1 } }), 300);
  expect(shareOf(hits, ({ tier }) => tier >= 3)).toBeCloseTo(0.15, 1);
  expect(figures(build("Gotva Prime"), "dealt").critChance).toBeLessThan(1);
});

test("6% of the Sagek's criticals give the next hit 500% status", () => {
  const overrides = { critChance: 1, statusChance: 0 };
  const { hits } = play(build("Sagek Prime", [], { overrides }), 600);
  expect(shareOf(hits, ({ caused }) => caused > 0)).toBeGreaterThan(0.04);
  expect(shareOf(hits, ({ caused }) => caused > 0)).toBeLessThan(0.08);
});

test.each([
  [[], 2, 1],
  [["Jagged Edge"], 2, 1],
  [["Heavy Trauma"], 1, 1.4],
  [["Auger Strike", "Heavy Trauma"], 1, 1],
])("the Coda Motovore with %j has x%d status and x%d speed", (mods, status, speed) => {
  const { fireRate, attacks } = weapon("Coda Motovore").modes[0];
  const own = figures(build("Coda Motovore", mods));
  expect(own.statusChance).toBeCloseTo(attacks[0].statusChance * status);
  expect(own.attackSpeed).toBeCloseTo(fireRate * speed);
});

test("Firestorm widens the Kuva Ogris's explosion, and not the Shedu's", () => {
  const shares = (name, mods) =>
    reachOf(layoutOf("horde"), duelOf(build(name, mods), dummy(CURRENT)).profile)[1];
  expect(shares("Kuva Ogris", ["Primed Firestorm"])).not.toEqual(shares("Kuva Ogris", []));
  expect(shares("Shedu", ["Primed Firestorm"])).toEqual(shares("Shedu", []));
});

test("Renewed Horror doubles the first cloud after each reload, and no other", () => {
  const ticks = (own) => play(own, 60).hits.filter(({ name }) => name === "Poison Cloud").length;
  // The reloads end every 5.03 s, and each adds its ticks from 10 s on: 8 in full, and 1 with half.
  const gained = ticks(withPerk("Torid", "Renewed Horror")) - ticks(build("Torid"));
  expect(gained).toBeGreaterThan(70);
  expect(gained).toBeLessThan(90);
});

test("Exact Penance spares the Lato its reloads while it kills", () => {
  const shots = (own) => play(own, 60, { health: 1 }).shots;
  expect(shots(withPerk("Lato", "Exact Penance"))).toBeCloseTo(60 * 4.5, -1);
  expect(shots(build("Lato"))).toBeLessThan(230);
});
