import { describe, expect, test } from "vitest";
import { inRanks } from "#engine/combat/crowd/layout.ts";
import { reportFight } from "#engine/combat/simulation/report.ts";
import { withFight } from "#engine/model/builds/weapon-build.ts";
import { sum } from "#engine/shared/numbers.ts";
import { build, fight, perk, weapon } from "../../helpers/builds.ts";
import { NO_LUCK, watched } from "../../helpers/fights.ts";

const incarnon = (name, mods = [], { headshotChance = 1, ...rest } = {}) =>
  build(name, mods, {
    mode: weapon(name).modes.find((mode) => mode.incarnon).id,
    scenario: { headshotChance },
    ...rest,
  });

/** The shots that are fired before the first transformation. */
function shotsToCharge(own) {
  const { simulation, battle } = watched(own);
  return simulation.playUntil(100, () => battle.time.transforming > 0) ? battle.shots : Infinity;
}

describe("the Incarnon cycle", () => {
  test("charges, transforms, fires every round, and reverts to a full magazine", () => {
    const { simulation, battle, shots } = watched(incarnon("Lex Prime"));
    simulation.playUntil(200, () => battle.shots === 31);
    const ammo = shots.map((shot) => shot.ammo);
    expect(ammo.slice(0, 11)).toEqual([7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 19]);
    expect(ammo.slice(-2)).toEqual([0, 7]);
    expect(battle.time.transforming).toBeCloseTo(2.35 + 1);
    expect(battle.time.reloading).toBeCloseTo(2.35);
    expect(sum(Object.values(battle.time))).toBeCloseTo(simulation.nextStepAt / 1e6);
  });

  test("each multishot pellet charges it, and a body shot does not", () => {
    expect(shotsToCharge(incarnon("Laetum"))).toBe(12);
    expect(shotsToCharge(incarnon("Laetum", ["Barrel Diffusion"]))).toBeLessThanOrEqual(6);
    expect(shotsToCharge(incarnon("Laetum", [], { headshotChance: 0 }))).toBe(Infinity);
  });

  test("the report says when body shots never fill the gauge", () => {
    const isNeverCharged = (headshotChance) =>
      reportFight(withFight(incarnon("Laetum"), { ...fight("starChart"), headshotChance }))
        .isNeverCharged;
    expect([isNeverCharged(0), isNeverCharged(0.3)]).toEqual([true, false]);
  });

  test("Incarnon Efficiency fills it in two thirds of the hits", () => {
    const perks = perk("Laetum", "Incarnon Efficiency");
    expect(shotsToCharge(incarnon("Laetum", [], { perks }))).toBe(8);
  });

  test.each([
    ["Torid", 5],
    ["Stug", 30],
  ])("the %s needs no headshot, but %d direct hits", (name, hits) => {
    expect(shotsToCharge(incarnon(name, [], { headshotChance: 0 }))).toBe(hits);
  });
});

test("the Trumna fires one grenade for five kills, and none at a boss", () => {
  const { id: mode } = weapon("Trumna").modes.find(({ gauge }) => gauge);
  const grenades = (killStacks) => {
    const { simulation, battle } = watched(
      build("Trumna", [], { mode, scenario: { killStacks } }),
      { health: 1 },
    );
    simulation.playUntil(100, () => battle.shots === 19);
    return battle.laps;
  };
  expect([grenades(true), grenades(false)]).toEqual([3, 0]);
});

test("the Gorgon spools up, and takes 7.985 s over its magazine", () => {
  const { simulation, battle } = watched(build("Gorgon"));
  simulation.playUntil(100, () => battle.time.reloading > 0);
  expect(battle.time.firing).toBeCloseTo(7.985, 1.5);
});

test("a beam ramps up from its own start, and anew on each enemy", () => {
  const own = build("Flux Rifle", [], { overrides: NO_LUCK });
  const ramp = (health) => {
    const { play, shots } = watched(own, { health });
    play(1);
    return shots.map(({ dealt }) => dealt);
  };
  const lasting = ramp(1e9);
  expect(lasting[0] / lasting.at(-1)).toBeCloseTo(own.mode.beamRampStart);
  expect(new Set(ramp(1))).toEqual(new Set([lasting[0]]));
});

describe("a Torid's cloud", () => {
  const own = build("Torid", [], { overrides: { ...NO_LUCK, magazine: 1, reloadSeconds: 100 } });
  const lost = ({ battle, play }) => {
    play(50);
    return sum(battle.arena.blows.map(({ toAimed, toNeighbours }) => toAimed + toNeighbours));
  };

  test("hits ten times", () => {
    expect(lost(watched(own))).toBeCloseTo(500);
  });

  test("stays when its enemy dies, and goes on hitting a neighbour", () => {
    const played = watched(own, { health: 100, layout: inRanks([1, 1], 0.25) });
    expect([lost(played), played.battle.arena.kills]).toEqual([200, 2]);
  });
});

describe("the Ocucor", () => {
  const fightWith = (mods) => {
    const played = watched(build("Ocucor", mods), { health: 20, layout: inRanks([7], 5) });
    played.play(60);
    return played.battle;
  };

  test("grows tendrils that hit other enemies, and Sentient Surge keeps them from the reload", () => {
    const [bare, surged] = [fightWith([]), fightWith(["Sentient Surge"])];
    expect(bare.forms[0].parts[0].blow.toNeighbours).toBeGreaterThan(0);
    expect(bare.time.reloading).toBeGreaterThan(0);
    expect(surged.time.reloading).toBe(0);
    expect(surged.forms[0].current().extent.tendrils).toBe(4);
  });
});
