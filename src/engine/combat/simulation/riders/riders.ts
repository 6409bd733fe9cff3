import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { influence } from "../melee/influence.ts";
import { addedTau, discharge, endedStatuses, randomStatus } from "../melee/passives.ts";
import { randomStatuses, splitStatuses, spreadCold } from "./added-statuses.ts";
import { armorStrips, stripOnKill } from "./armor-strips.ts";
import { critRamp } from "./crit-ramp.ts";
import { execution } from "./execution.ts";
import { deathExplosions, explodingShots } from "./explosions.ts";
import { extraHits, storedDamage } from "./extra-hits.ts";
import { lightning } from "./lightning.ts";
import { napalm } from "./napalm.ts";
import { reloadChill } from "./reload-chill.ts";
import { radiationEcho, secondStrike } from "./repeated-hits.ts";
import { sniperCombo } from "./sniper-combo.ts";
import { spores } from "./spores.ts";
import { damageOnStatus, shockwave } from "./status-hits.ts";
import { targetStates } from "./target-states.ts";

/** Each gives a rider if the build has its effect. They run in this order. */
export const RIDERS: ((battle: Battle) => Rider | undefined)[] = [
  targetStates,
  sniperCombo,
  critRamp,
  spores,
  lightning,
  execution,
  reloadChill,
  armorStrips,
  influence,
  randomStatus,
  addedTau,
  discharge,
  endedStatuses,
  damageOnStatus,
  splitStatuses,
  spreadCold,
  randomStatuses,
  storedDamage,
  extraHits,
  shockwave,
  explodingShots,
  napalm,
  radiationEcho,
  secondStrike,
  stripOnKill,
  deathExplosions,
];
