/** A fight case's build in the product's simulation, with loaded dice and no routine. */

import type { Layout } from "#engine/combat/crowd/layout.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import type { Blow } from "#engine/combat/rules/common/blow.ts";
import { NEVER } from "#engine/combat/rules/common/rule-set.ts";
import type { CurrentFoe } from "#engine/combat/rules/current/foe.ts";
import type { Battle } from "#engine/combat/simulation/core/battle.ts";
import type { Form, Part } from "#engine/combat/simulation/core/form.ts";
import { Magazine } from "#engine/combat/simulation/guns/magazine.ts";
import { Trigger } from "#engine/combat/simulation/guns/trigger.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type DamageType, isDamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { FightWhen } from "./fight-case.ts";
import { lowerKeys } from "./mechanics-case.ts";

const ENDLESS_HEALTH = 1e15;
const [WINS, LOSES] = [0, 1 - 1e-9];

/** The check's critical tier, and nothing else that has to be rolled for. */
export function loadDice({ dice }: Battle, { tier = 0, rolled }: FightWhen): void {
  dice.for("critical").roll = () => tier;
  dice.for("status").roll = () => 0;
  dice.for("non-critical bonus").next = () => (rolled ? WINS : LOSES);
  for (const label of ["critical tier", "status from another", "arc on head"])
    dice.for(label).next = () => LOSES;
}

/** Hits land on health, and nobody dies of them. Attenuation still goes by the real health. */
export function exposeHealth({ arena }: Battle): void {
  for (const spot of arena.layout.spots.keys()) {
    const foe = arena.foeAt(spot) as CurrentFoe;
    foe.overguard = foe.shield = 0;
    foe.health = ENDLESS_HEALTH;
  }
}

export const simulationFor = (build: WeaponBuild, layout?: Layout) =>
  new Simulation(duelOf(build, build.scenario.enemies[0]), layout);

export class Stage {
  readonly battle: Battle;
  readonly form: Form;
  /** The attack that the check names. */
  readonly part: Part;
  readonly foe: CurrentFoe;
  private readonly when: FightWhen;
  private readonly onHead: boolean;

  constructor(build: WeaponBuild, when: FightWhen, layout?: Layout) {
    this.when = when;
    this.onHead = (when.part ?? "body") !== "body";
    this.battle = simulationFor(
      withScenario(build, { headshotChance: Number(this.onHead) }),
      layout,
    ).battle;
    this.form = this.battle.newForm();
    this.part = this.form.parts[when.attack ?? 0];
    if (!this.part) throw new Error(`${build.mode.name} has no attack ${when.attack}`);
    this.battle.reset(1, 0);
    loadDice(this.battle, when);
    this.foe = this.battle.arena.aimed as CurrentFoe;
    for (const [type, stacks] of Object.entries(lowerKeys(when.stacks))) {
      for (let stack = 0; isDamageType(type) && stack < stacks; stack++)
        this.foe.afflict(STAT[type], 1, 0, this.form.profile, 1);
    }
    if (when.statusTypes !== undefined) this.foe.statusTypes = when.statusTypes;
  }

  onHealth(): this {
    exposeHealth(this.battle);
    return this;
  }

  /** One pellet of the attack, or a beam's `merged` ones. Returns the damage dealt. */
  land(status?: DamageType, merged = 1): number {
    const { battle, form, part, foe } = this;
    const { attack } = part;
    const weight = this.strength() * attack.weightOf(merged);
    const forced = status && !attack.forced.includes(STAT[status]) ? [STAT[status]] : [];
    const by = attack.base.radial ? "explosion" : "aimed";
    const onHead = this.onHead && !attack.base.radial;
    return battle.striker.land(form, part, foe, by, weight, merged, onHead, forced);
  }

  /** A hit that causes the status. A beam merges its pellets. */
  cause(status: DamageType): void {
    this.land(status, this.form.profile.isBeam ? this.part.attack.pellets : 1);
  }

  /** One shot or swing. `multishotRoll` decides whether it has its last, partial pellet. */
  fire(multishotRoll = 0): void {
    this.battle.dice.for("multishot").next = () => multishotRoll;
    this.battle.volley.fire(this.form, this.strength());
  }

  /** Lets ticks and clouds run until `read` gives more than 0, or to their end. */
  waitFor(read: () => number = () => 0): number {
    const { agenda } = this.battle;
    while (read() === 0 && agenda.nextTime !== NEVER) agenda.step();
    return read();
  }

  /** What these kinds of damage have taken off the enemy aimed at, or off the others. */
  dealt(to: "toAimed" | "toNeighbours", counts: (blow: Blow) => boolean): number {
    return sum(this.battle.arena.blows.filter(counts).map((blow) => blow[to]));
  }

  private strength(): number {
    if (!this.when.firstShot) return 1;
    return new Trigger(this.battle).aim(new Magazine(this.form));
  }
}
