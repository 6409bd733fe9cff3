/** From a build to what the formula reads: a `Setup` that no mod changes, and stat totals. */

import { buffApplies, buffSource } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import {
  chosenCombo,
  chosenPerks,
  comboMultiplierSum,
  hostOf,
  type WeaponBuild,
} from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import type { FireMode } from "#engine/model/catalogue/types.ts";
import {
  AGAINST,
  type Fact,
  HEADSHOTS,
  KILLS,
  RELOADS,
  type Situation,
  type Switch,
} from "#engine/model/effects/conditions.ts";
import {
  type Contribution,
  contributionsOf,
  type Source,
  totalsOf,
} from "#engine/model/effects/effects.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { aimedPart } from "#engine/model/enemies/target.ts";
import { comboLevel, statusTypeRange } from "#engine/model/items/counters.ts";
import { workingIn } from "#engine/model/slots/fit.ts";
import { modSources } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { RuleSet } from "../rules/common/rule-set.ts";
import { RULE_SETS } from "../rules/rule-sets.ts";
import { type BaseAttack, baseAttack, overriddenMode } from "./base-stats.ts";
import { type ElementOrder, elementOrder } from "./elements.ts";
import { awaitedStatuses, causesStatus, forcedTypesOf, statusTypesOn } from "./status-triggers.ts";

/** The Arsenal shows unrounded figures at rest; in a fight conditions apply and damage is rounded. */
export type View = "arsenal" | "dealt";

export interface Setup
  extends Pick<
    FireMode,
    | "trigger"
    | "fireRate"
    | "chargeSeconds"
    | "burst"
    | "burstDelay"
    | "ammoPerShot"
    | "magazine"
    | "incarnon"
  > {
  attacks: BaseAttack[];
  rules: RuleSet;
  view: View;
  quantised: boolean;
  /** For a battery, the delay before it recharges. */
  reloadSeconds: number;
  /** Rounds a second; 0 for an ordinary magazine. */
  rechargeRate: number;
  reloadsAtOnce: boolean;
  burstWindow: number;
  head: BodyPart;
  headshotChance: number;
  /** On the target: those that the build causes, held within `statusTypeRange`. */
  statusTypes: number;
  statusTypeRange: readonly [number, number];
  /** As bits. */
  forcedTypes: number;
  combo: number;
  maxCombo: number;
  heavy: boolean;
  /** The slide or heavy attack's multiple of an ordinary hit. */
  swingMultiplier: number;
  /** An Incarnon perk's flat damage escapes the heavy multiplier. */
  flatDamageShare: number;
  /** Ordinary hits' worth of damage a second at attack speed 1. */
  stanceRate: number;
}

export interface Prepared {
  setup: Setup;
  situation: Situation;
  contributions: Contribution[];
  totals: Totals;
  order: ElementOrder;
}

export function sourcesOf(build: WeaponBuild): Source[] {
  const { weapon, slots, buffs } = build;
  return [
    ...modSources(workingIn(hostOf(build), slots)),
    ...chosenPerks(build).map(
      ({ name, effects, tier }): Source => ({ kind: "perk", key: `T${tier}`, name, effects }),
    ),
    { kind: "weapon", key: "W", name: weapon.name, effects: weapon.effects },
    ...buffs.filter(({ buff }) => buffApplies(weapon, buff)).map(buffSource),
  ];
}

export function factsOf({ weapon, mode, scenario }: WeaponBuild, swing: Swing): Set<Fact> {
  const facts = new Set<Fact>([mode.incarnon ? "incarnonForm" : "normalForm"]);
  const enemy = soleEnemy(scenario);
  const faction = enemy ? enemy.faction.factionMod : scenario.faction;
  if (faction) facts.add(AGAINST[faction]);
  if (weapon.tags.includes("Bow")) facts.add("bow");
  if (mode.burst > 1) facts.add("burstFire");
  if (mode.heavy || swing === "heavy") facts.add("heavyAttack");
  if (swing === "slide") facts.add("slideAttack");
  if (mode.melee === "slam") facts.add("slamAttack");
  if (mode.melee === "thrown") facts.add("thrownAttack");
  return facts;
}

function outOfReachOf({ mode, scenario }: WeaponBuild): Switch[] {
  // Nobody aims an explosion at heads, or a shot that gains nothing there, unless they say so.
  const aimed = mode.attacks.map(
    ({ damage, radial, noHeadBonus }) => sum(damage) * (radial || noHeadBonus ? -1 : 1),
  );
  return [
    ...(scenario.killStacks ? [] : KILLS),
    ...(sum(aimed) < 0 && scenario.headshotChance < 1 ? HEADSHOTS : []),
    // An Incarnon form's rounds run out; they are not reloaded.
    ...(mode.incarnon || mode.magazine === 0 ? RELOADS : []),
  ];
}

const atRest = (build: WeaponBuild): WeaponBuild =>
  withScenario(
    { ...build, buffs: [] },
    { preset: "none", levels: {}, enemies: [], faction: null, headshotChance: 0, distance: 0 },
  );

function setupOf(build: WeaponBuild, view: View, swing: Swing, totals: Totals): Setup {
  const { weapon, scenario } = build;
  const mode = overriddenMode(build);
  const { battery } = mode;
  const rules = RULE_SETS[scenario.rules];
  const target = soleEnemy(scenario);
  const head = target ? aimedPart(target.enemy) : rules.usualHead;
  const multipliers = {
    slide: weapon.melee?.slideMultiplier,
    heavy: weapon.melee?.heavyMultiplier,
  };
  const swingMultiplier = swing === "normal" ? 1 : (multipliers[swing] ?? 1);
  const combo = swing === "normal" ? chosenCombo(build) : undefined;
  const rechargeDelay = view === "arsenal" ? battery?.delay : battery?.delayWhenEmpty;
  return {
    attacks: mode.attacks.map((attack) => baseAttack(attack, build, totals)),
    rules,
    view,
    quantised: view === "dealt" && rules.quantised,
    trigger: mode.trigger,
    fireRate: mode.fireRate,
    chargeSeconds: mode.chargeSeconds,
    burst: mode.burst,
    burstDelay: mode.burstDelay,
    ammoPerShot: mode.ammoPerShot,
    magazine: mode.magazine,
    incarnon: mode.incarnon,
    reloadSeconds: rechargeDelay ?? mode.reloadSeconds,
    rechargeRate: battery?.roundsPerSecond ?? 0,
    reloadsAtOnce: weapon.reloadsAtOnce && !mode.incarnon,
    burstWindow: scenario.burstWindow,
    head: head ?? rules.usualHead,
    headshotChance: head ? scenario.headshotChance : 0,
    statusTypes: 0,
    statusTypeRange: statusTypeRange(scenario),
    forcedTypes: forcedTypesOf(...mode.attacks, ...((mode.melee === "swing" && combo?.hits) || [])),
    combo: comboLevel(scenario),
    maxCombo: view === "dealt" ? (weapon.melee?.maxCombo ?? 1) : 1,
    heavy: mode.heavy || swing === "heavy",
    swingMultiplier,
    flatDamageShare: swing === "heavy" ? 1 / swingMultiplier : 1,
    stanceRate: combo ? comboMultiplierSum(combo) / combo.seconds : 1,
  };
}

export function prepare(build: WeaponBuild, view: View, swing: Swing = "normal"): Prepared {
  const seen = view === "arsenal" ? atRest(build) : build;
  const sources = sourcesOf(seen);
  const measured = (situation: Situation) => {
    const contributions = contributionsOf(sources, situation);
    return { situation, contributions, totals: totalsOf(contributions) };
  };
  const first = measured({
    facts: factsOf(seen, swing),
    assumptions: seen.scenario,
    statuses: [],
    outOfReach: outOfReachOf(seen),
  });
  const setup = setupOf(seen, view, swing, first.totals);
  const order = elementOrder(first.contributions);
  setup.statusTypes = statusTypesOn(setup, first.totals, order);
  // No bonus that waits for a status effect changes the damage types, so one more pass settles it.
  const statuses = awaitedStatuses(sources).filter((type) =>
    causesStatus(setup.attacks, first.totals, order, type),
  );
  return {
    setup,
    order,
    ...(statuses.length > 0 ? measured({ ...first.situation, statuses }) : first),
  };
}
