/** The tabs of the mod picker on a frame or a companion. */

import type { Offer } from "#engine/model/builds/offers.ts";
import { ABILITY_FIGURES, type UnitFigure } from "#engine/model/builds/unit-goals.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { FIGURE_STATS } from "./figures.ts";

const changes = (figures: readonly UnitFigure[]) => {
  const stats = new Set(figures.flatMap((figure) => FIGURE_STATS[figure]));
  return ({ unitEffects }: Mod) => unitEffects.some(({ stat }) => stats.has(stat));
};

const forAbilities = changes([...ABILITY_FIGURES, "energy"]);
const forSurvival = changes(["health", "shield", "armor", "effectiveHealth", "shieldGate"]);

export const UNIT_MOD_GROUPS = {
  sorted: ({ refusal }) => !refusal,
  abilities: ({ mod }) => forAbilities(mod),
  survival: ({ mod }) => forSurvival(mod),
  augments: ({ mod }) => mod.augments !== undefined,
  other: ({ mod }) => !forAbilities(mod) && !forSurvival(mod) && !mod.augments,
  all: () => true,
} satisfies Record<string, (offer: Offer) => boolean>;
