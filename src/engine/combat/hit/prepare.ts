/** Resolves a build: its effects, their totals, and the hit profile that all figures come from. */

import { buffSource } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { chosenPerks, hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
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
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { workingIn } from "#engine/model/slots/fit.ts";
import { modSources } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { type ElementOrder, elementOrder } from "./elements.ts";
import { HitProfile, PLAIN_TARGET } from "./hit-profile.ts";
import { addLoop, mainMoveOf } from "./melee-loop.ts";
import { Setup, type View } from "./setup.ts";
import { awaitedStatuses, causesStatus, statusTypesOn } from "./status-triggers.ts";
import { givesArcane, handAddedBuffs, supportIn, supportSources } from "./supported.ts";

export interface Prepared {
  setup: Setup;
  situation: Situation;
  contributions: Contribution[];
  totals: Totals;
  order: ElementOrder;
  profile: HitProfile;
}

export function sourcesOf(build: WeaponBuild): Source[] {
  const { weapon, slots } = build;
  return [
    ...modSources(workingIn(hostOf(build), slots).filter(({ mod }) => !givesArcane(build, mod))),
    ...chosenPerks(build).map(
      ({ name, effects, tier }): Source => ({ kind: "perk", key: `T${tier}`, name, effects }),
    ),
    { kind: "weapon", key: "W", name: weapon.name, effects: weapon.effects },
    ...supportSources(build),
    ...handAddedBuffs(build).map(buffSource),
  ];
}

const PHYSICAL_LEADS = ["slash", "impact", "puncture"] as const;

function physicalLead(build: WeaponBuild): Fact {
  const effects = modSources(workingIn(hostOf(build), build.slots)).flatMap((mod) => mod.effects);
  const bonusOf = (type: string) =>
    sum(effects.map(({ stat, value, when }) => (stat === type && when.length === 0 ? value : 0)));
  return `${bestOf(PHYSICAL_LEADS, bonusOf) ?? "slash"}ModsLead`;
}

export function factsOf(build: WeaponBuild, swing: Swing): Set<Fact> {
  const { weapon, mode, scenario } = build;
  const facts = new Set<Fact>([mode.incarnon ? "incarnonForm" : "normalForm"]);
  const enemy = soleEnemy(scenario);
  const faction = enemy ? enemy.faction.factionMod : scenario.faction;
  if (faction) facts.add(AGAINST[faction]);
  if (weapon.tags.includes("Bow")) facts.add("bow");
  if (mode.gauge && !mode.incarnon) facts.add("unlockedShot");
  if (weapon.effects.some(({ when }) => when.includes("slashModsLead")))
    facts.add(physicalLead(build));
  if (mode.burst > 1) facts.add("burstFire");
  if (mode.heavy || swing === "heavy") facts.add("heavyAttack");
  if (swing === "slide") facts.add("slideAttack");
  if (mode.melee === "slam") facts.add("slamAttack");
  if (mode.melee === "thrown") facts.add("thrownAttack");
  return facts;
}

function outOfReachOf({ mode, scenario }: WeaponBuild, sources: Source[]): Switch[] {
  const madeBattery = sources.some(({ effects }) => effects.some(({ stat }) => stat === "battery"));
  // Players do not aim explosions at heads, nor shots that gain nothing there, unless the aim is "heads".
  const aimed = mode.attacks.map(
    ({ damage, radial, noHeadBonus }) => sum(damage) * (radial || noHeadBonus ? -1 : 1),
  );
  return [
    ...(scenario.killStacks ? [] : KILLS),
    ...(sum(aimed) < 0 && scenario.headshotChance < 1 ? HEADSHOTS : []),
    // An Incarnon form's rounds run out; they are not reloaded.
    ...(mode.incarnon || mode.magazine === 0 || madeBattery ? RELOADS : []),
  ];
}

const atRest = (build: WeaponBuild): WeaponBuild =>
  withScenario(
    { ...build, buffs: [], support: null },
    { preset: "none", levels: {}, enemies: [], faction: null, headshotChance: 0, distance: 0 },
  );

export function prepare(
  build: WeaponBuild,
  view: View,
  asked: Swing = "normal",
  target = PLAIN_TARGET,
): Prepared {
  const { build: own, swing } = asked === "played" ? mainMoveOf(build) : { build, swing: asked };
  const seen = view === "arsenal" ? atRest(own) : own;
  const sources = sourcesOf(seen);
  const measured = (situation: Situation) => {
    const contributions = contributionsOf(sources, situation);
    return { situation, contributions, totals: totalsOf(contributions) };
  };
  const first = measured({
    facts: factsOf(seen, swing),
    assumptions: seen.scenario,
    statuses: [],
    outOfReach: outOfReachOf(seen, sources),
    states: supportIn(seen)?.states,
    physicalModBonus: seen.weapon.effects.find(({ stat }) => stat === "physicalModBonus")?.value,
  });
  const setup = new Setup(seen, view, swing, first.totals);
  if (asked === "played") addLoop(seen, setup, first.totals);
  const order = elementOrder(first.contributions);
  setup.statusTypes = statusTypesOn(setup, first.totals, order);
  // Bonuses that need a status effect never change the damage types, so a second pass is enough.
  const statuses = awaitedStatuses(sources).filter((type) =>
    causesStatus(setup.attacks, first.totals, order, type),
  );
  const { situation, contributions, totals } =
    statuses.length > 0 ? measured({ ...first.situation, statuses }) : first;
  const profile = new HitProfile(setup, target);
  profile.load(totals, totals, order);
  return { setup, situation, contributions, totals, order, profile };
}
