import * as v from "valibot";
import { USUAL_YARDSTICK as USUAL } from "#engine/riven/baseline.ts";
import { LINK_LIMIT } from "#engine/text.ts";
import { DAMAGE_GOALS } from "#engine/weapon/goals.ts";
import { definePreference, oneRecord } from "./preferences.ts";

/** What rivens are judged by. */
export const YARDSTICK = definePreference(
  oneRecord("rivenYardstick"),
  v.object({
    goals: v.fallback(v.pipe(v.array(v.picklist(DAMAGE_GOALS)), v.readonly()), USUAL.goals),
    target: v.fallback(v.pipe(v.string(), v.maxLength(LINK_LIMIT)), USUAL.target),
    headshotChance: v.fallback(
      v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      USUAL.headshotChance,
    ),
    isTimed: v.fallback(v.boolean(), USUAL.isTimed),
  }),
);
