import { layoutOf } from "#engine/combat/crowd/layout.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { dummy } from "./enemies.ts";

/** Base stats with no luck in them. */
export const NO_LUCK = { critChance: 0, statusChance: 0 };

/** A started fight against unarmoured enemies, with a note of every shot. */
export function watched(own, { health = 1e9, layout = layoutOf("alone"), ...enemy } = {}) {
  const simulation = new Simulation(duelOf(own, dummy(CURRENT, { health, ...enemy })), layout);
  const { battle, routine } = simulation;
  const shots = [];
  const tidy = (value) => Number(value.toFixed(3));
  battle.onShot = (dealt) =>
    shots.push({ time: tidy(simulation.seconds), dealt: tidy(dealt), ammo: routine.ammo });
  simulation.start(1);
  return {
    simulation,
    battle,
    shots,
    play: (seconds) => simulation.playUntil(seconds),
    bonus: (name, condition = undefined) =>
      battle.stacks.bonuses.find(
        ({ earned }) =>
          earned.source.name === name && (!condition || earned.condition === condition),
      ),
  };
}
