import * as v from "valibot";
import { DAMAGE_GOALS } from "#engine/model/builds/weapon-goals.ts";
import { USUAL_GAIN_GOAL as USUAL } from "#engine/rivens/gain/baseline.ts";
import { LINK_LIMIT } from "#engine/shared/text.ts";
import { definePreference, oneRecord } from "./preferences.ts";

/** What rivens are judged by. */
export const GAIN_GOAL = definePreference(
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
