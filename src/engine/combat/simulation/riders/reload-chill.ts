import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/** The Aksondol: a reload causes one Cold for each round spent, within a metre of the player for each. */
export function reloadChill({ forms: [form], arena, stacks }: Battle): Rider | undefined {
  const bonus = stacks.bonuses.find(({ earned }) =>
    earned.gains.some(({ stat }) => stat === "coldPerRound"),
  );
  if (!bonus) return undefined;
  const { spots } = arena.layout;
  bonus.onEarned = () => {
    const { magazine: rounds, extent } = form.current();
    for (let spot = 0; spot < spots.length; spot++) {
      if (Math.hypot(spots[spot].x, spots[spot].y + extent.distance) > rounds) continue;
      const foe = arena.foeAt(spot);
      for (let round = 0; round < rounds; round++) foe.afflict(STAT.cold, 1, 0, form.profile, 1);
    }
  };
  return {};
}
