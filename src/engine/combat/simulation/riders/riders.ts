import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { influence } from "../melee/influence.ts";
import { addedTau, discharge, endedStatuses, randomStatus } from "../melee/passives.ts";
import { armorStrips } from "./armor-strips.ts";
import { sniperCombo } from "./sniper-combo.ts";
import { targetStates } from "./target-states.ts";

/** Each gives a rider if the build has its effect. They run in this order. */
export const RIDERS: ((battle: Battle) => Rider | undefined)[] = [
  targetStates,
  sniperCombo,
  armorStrips,
  influence,
  randomStatus,
  addedTau,
  discharge,
  endedStatuses,
];
