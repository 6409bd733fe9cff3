import { expect, test } from "vitest";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { build, fight, perk } from "../../helpers/builds.ts";

/** Its 8.8 pellets a shot fill the gauge of 30 with four shells. */
const felarx = build("Felarx", ["Hell's Chamber", "Primed Point Blank"], {
  mode: "Incarnon_Form",
  perks: perk("Felarx", "Mounting Momentum"),
  scenario: { ...fight("boss"), headshotChance: 1 },
});

test("transforming earns Mounting Momentum for each shell that it loads", () => {
  const simulation = new Simulation(duelOf(felarx, fight("levelCap").enemies[0]));
  simulation.start(1);
  simulation.playUntil(10);
  expect(simulation.battle.stacks.bonuses.map(({ level }) => level)).toEqual([4]);
});

test("the steady-state model counts those shells too", () => {
  // Without them it is out by more than twice.
  expect(Math.abs(expectedTimePerKill(felarx) / timePerKill(felarx) - 1)).toBeLessThan(0.25);
});
