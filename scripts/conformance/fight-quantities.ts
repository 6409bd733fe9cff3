/** Each quantity that a fight case can ask for. The product works it out; this only knows where to ask. */

import { BODY_RADIUS, inRanks, Layout } from "#engine/combat/crowd/layout.ts";
import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { prepareAgainst } from "#engine/combat/hit/duel.ts";
import { typeFactor } from "#engine/combat/hit/elements.ts";
import { prepare, sourcesOf } from "#engine/combat/hit/prepare.ts";
import { toMicroseconds } from "#engine/combat/rules/common/rule-set.ts";
import { attenuatedHit, shareByDps } from "#engine/combat/rules/current/attenuation.ts";
import { Agenda } from "#engine/combat/simulation/core/agenda.ts";
import { Bonus } from "#engine/combat/simulation/core/bonus.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { isDamageGoal } from "#engine/model/builds/weapon-goals.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";
import {
  controlsOf,
  type FightCase,
  type FightWhen,
  fightBuild,
  frozen,
  given,
} from "./fight-case.ts";
import { exposeHealth, loadDice, Stage, simulationFor } from "./fight-stage.ts";
import { typeNamed } from "./mechanics-case.ts";

/** `detail` is what follows the dot in the quantity's name. */
type Quantity = (build: WeaponBuild, when: FightWhen, detail?: string) => number;

const NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");
/** A shot's mean is taken over this many evenly spread multishot rolls. */
const MULTISHOT_ROLLS = 100;
/** Metres: within any spread of a status, and beyond them all but within Melee Influence. */
const [NEAR, FAR] = [1, 8];

const stageOf = (build: WeaponBuild, when: FightWhen, layout?: Layout) =>
  new Stage(frozen(build), when, layout).onHealth();

const withoutArcanes = (build: WeaponBuild): WeaponBuild => ({
  ...build,
  slots: build.slots.map((item) => (item && isArcane(item.mod.slot) ? null : item)),
});

function attackOf(build: WeaponBuild, { attack = 0 }: FightWhen) {
  const own = prepareAgainst(build, build.scenario.enemies[0]).profile.attacks[attack];
  if (!own) throw new Error(`${build.mode.name} has no attack ${attack}`);
  return own;
}

const hit: Quantity = (build, when) => stageOf(build, when).land();

const critChance: Quantity = (build, when) => {
  const attack = attackOf(withScenario(frozen(build), { headshotChance: 1 }), when);
  const landing =
    (when.part ?? "body") === "body" || attack.base.radial ? attack.body : attack.head;
  return attack.critChanceOn(landing, attack.critPerStatus * (when.statusTypes ?? 0));
};

const critMultiplier: Quantity = (build, when) => attackOf(build, when).critMultiplier;

const lossOf =
  (layer: "health" | "shield" | "overguard"): Quantity =>
  (build, when) => {
    const stage = new Stage(frozen(build), when);
    const before = stage.foe[layer];
    stage.land();
    return before - stage.foe[layer];
  };

/** The second enemy stands behind the first, with Melee Influence on if the build has it. */
function withNeighbour(build: WeaponBuild, when: FightWhen): Stage {
  const influence = controlsOf(build).filter(({ sources }) =>
    sources.some(({ effects }) => effects.some(({ stat }) => stat === "influenceMetres")),
  );
  const levels = { ...build.scenario.levels };
  for (const { key } of influence) levels[key] = 1;
  const metres = when.metresFromCentre ?? (influence.length > 0 ? FAR : NEAR);
  return stageOf(withScenario(build, { levels }), when, inRanks([1, 1], metres + BODY_RADIUS));
}

/** The weapon's own routine, on heads and against an enemy that does not die, until its ammo first has to come back. */
function timeInOneRound(build: WeaponBuild) {
  const simulation = simulationFor(withScenario(frozen(build), { headshotChance: 1 }));
  const { battle } = simulation;
  simulation.start(1);
  exposeHealth(battle);
  const reloads = !build.mode.gauge && battle.forms[0].profile.magazine > 0;
  const isOver = () => (reloads ? battle.time.reloading > 0 : battle.laps > 0);
  if (!simulation.playUntil(FIGHT_SECONDS, isOver)) throw new Error("the magazine never ends");
  return battle.time;
}

function extraHitStage(build: WeaponBuild, when: FightWhen): Stage {
  const stage = stageOf(build, when);
  stage.land();
  return stage;
}

const isExtra = ({ source }: { source: { kind: string } }) => source.kind === "extra";

const QUANTITIES: Record<string, Quantity> = {
  hit,
  critChance,
  critMultiplier,
  statusChance: (build, when) => attackOf(build, when).statusChance,
  multishot: (build, when) => attackOf(build, when).pellets,
  secondsPerShot: (build) => prepare(build, "dealt").profile.interval,
  headOverBody: (build, when) =>
    hit(build, { ...when, part: "head" }) / hit(build, { ...when, part: "body" }),
  headOverBodyCritChance: (build, when) =>
    critChance(build, { ...when, part: "head" }) / critChance(build, { ...when, part: "body" }),
  hitOverBare: (build, when) => hit(build, when) / hit(withoutArcanes(build), when),
  critMultiplierGain: (build, when) =>
    critMultiplier(build, when) - critMultiplier(withoutArcanes(build), when),
  heavyBeforeCrit(build, when) {
    const { setup, totals, order, profile } = prepare(build, "dealt", "heavy");
    const attack = profile.attacks[when.attack ?? 0];
    return (
      attack.damageAt(setup.statusTypes) * typeFactor(attack.base.shares, totals, order, false)
    );
  },

  toHealth: lossOf("health"),
  toShield: lossOf("shield"),
  toOverguard: lossOf("overguard"),
  tick(build, when, type) {
    const stage = stageOf(build, when);
    stage.cause(typeNamed(type));
    return stage.waitFor(() => stage.battle.arena.tickBlows[STAT[typeNamed(type)]].toAimed);
  },
  shotTotal(build, when) {
    const totals = Array.from({ length: MULTISHOT_ROLLS }, (_, roll) => {
      const stage = stageOf(build, when);
      for (let shot = 0; shot < stage.form.profile.burst; shot++)
        stage.fire((roll + 0.5) / MULTISHOT_ROLLS);
      stage.waitFor();
      return stage.dealt("toAimed", ({ isTick }) => !isTick);
    });
    return sum(totals) / MULTISHOT_ROLLS;
  },
  heavySlashTick(build, when) {
    const simulation = simulationFor({ ...frozen(build), style: "heavy" });
    const { battle } = simulation;
    simulation.start(1);
    loadDice(battle, when);
    exposeHealth(battle);
    const bleed = battle.arena.tickBlows[STAT.slash];
    let first = 0;
    battle.onTick = (dealt) => {
      if (bleed.toAimed > 0) first ||= dealt;
    };
    simulation.playUntil(FIGHT_SECONDS, () => first > 0);
    return first;
  },

  extraHit: (build, when) => extraHitStage(build, when).dealt("toAimed", isExtra),
  extraHitTick(build, when) {
    const stage = extraHitStage(build, when);
    return stage.waitFor(() => stage.dealt("toAimed", ({ isTick }) => isTick));
  },
  extraDamagePerProc(build, when, type = build.mode.attacks[0].forcedProcs[0] ?? "impact") {
    const stage = stageOf(build, when);
    let procs = 0;
    stage.battle.addRider({ onStatus: () => procs++ });
    stage.cause(typeNamed(type));
    return stage.dealt("toAimed", isExtra) / procs;
  },

  neighbourHit(build, when, type) {
    const stage = withNeighbour(build, when);
    if (type) {
      stage.cause(typeNamed(type));
      return stage.dealt("toNeighbours", ({ isTick }) => !isTick);
    }
    const { blow } = stage.part;
    let first = 0;
    stage.battle.addRider({
      afterHit() {
        first ||= blow.toNeighbours;
      },
    });
    stage.fire();
    return stage.waitFor(() => first);
  },
  neighbourTick(build, when, type) {
    const stage = withNeighbour(build, when);
    stage.cause(typeNamed(type));
    return stage.waitFor(() => stage.battle.arena.tickBlows[STAT[typeNamed(type)]].toNeighbours);
  },

  magazineSeconds: (build) => timeInOneRound(build).firing,
  secondsLostPerCycle(build) {
    const time = timeInOneRound(build);
    return build.mode.gauge ? time.transforming : time.reloading;
  },
  stacksAfterOneShot(build, when) {
    const stage = new Stage(build, when).onHealth();
    stage.fire();
    const earned = stage.battle.stacks.bonuses.filter((bonus) => bonus.earned.trigger);
    return Math.max(0, ...earned.map(({ level }) => level));
  },
  stacksAfterIdle(build, when) {
    const [earned] = sourcesOf(build)
      .flatMap((source) =>
        source.effects.flatMap(({ trigger, stacks: maxStacks }) =>
          trigger
            ? { key: "", source, condition: "onHit" as const, trigger, maxStacks, gains: [] }
            : [],
        ),
      )
      .sort((a, b) => b.maxStacks - a.maxStacks);
    if (!earned) throw new Error("the build has no stacks");
    const agenda = new Agenda();
    const bonus = new Bonus(earned, agenda, () => {});
    for (let stack = 0; stack < (when.fromStacks ?? earned.maxStacks); stack++) bonus.earn();
    agenda.runUntil(toMicroseconds(given(when.seconds, "seconds")));
    return bonus.level;
  },
};

function countNamed(word: string): number {
  const count = NUMBERS.indexOf(word) + 1 || Number(word);
  if (!count) throw new Error(`no number is called ${word}`);
  return count;
}

/** A chain's enemies stand side by side, out of each other's sphere. For any other attack they stand close, in line. */
function hitsWorth(build: WeaponBuild, when: FightWhen, enemies: number): number {
  const { chain } = attackOf(build, when).base;
  const spots = Array.from({ length: enemies }, (_, place) =>
    chain ? { x: place * chain.metres, y: 0 } : { x: 0, y: place * BODY_RADIUS },
  );
  const stage = stageOf(build, when, new Layout(spots));
  stage.fire();
  const { toAimed, toNeighbours } = stage.part.blow;
  return (toAimed + toNeighbours) / toAimed;
}

function armourAfter(build: WeaponBuild, when: FightWhen, hits: number, type: string): number {
  const stage = stageOf(build, when);
  for (let landed = 0; landed < hits; landed++) stage.cause(typeNamed(type));
  return stage.foe.armor;
}

function figureOf(build: WeaponBuild, name: string): number {
  if (isDamageGoal(name)) return damageFigure(build, name);
  const id = name === "reloadTime" ? "reloadSeconds" : name;
  const figure = weaponFiguresOf(build, "dealt").stats.find((own) => own.id === id);
  if (!figure) throw new Error(`${build.weapon.name} has no quantity called ${name}`);
  return figure.value;
}

export function measureFight(
  catalogue: Catalogue,
  one: FightCase,
  quantity: string,
  when: FightWhen = {},
): number {
  const { setup } = one;
  if (quantity === "attenuatedHit") {
    const [damage, health, cap] = (["incoming", "maxHealth", "capShare"] as const).map((name) =>
      given(setup[name], name),
    );
    return attenuatedHit(damage, setup.multishot ?? 1, health, cap);
  }
  if (quantity === "damageShare") {
    const enemy = catalogue.bestiary.enemies.find(({ id }) => id === (setup.enemy?.id ?? "orphix"));
    return shareByDps(enemy?.dpsBands ?? [], given(setup.dpsBeforeCrit, "dpsBeforeCrit"));
  }

  const build = fightBuild(catalogue, one, when);
  const [name, detail] = quantity.split(".");
  if (Object.hasOwn(QUANTITIES, name)) return QUANTITIES[name](build, when, detail);
  const crowd = name.match(/^hitsWorthOn(\w+)Enem(y|ies)$/);
  if (crowd) return hitsWorth(build, when, countNamed(crowd[1]));
  const strip = name.match(/^armou?rAfter([A-Z][a-z]+|\d+)([A-Z][a-z]+)[A-Z]\w+$/);
  return strip ? armourAfter(build, when, countNamed(strip[1]), strip[2]) : figureOf(build, name);
}
