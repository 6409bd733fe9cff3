import { STAT } from "#engine/model/effects/stats.ts";
import type { Random } from "#engine/shared/random.ts";
import type { Setup } from "../../hit/setup.ts";
import type { Blow } from "../../rules/common/blow.ts";
import type { Foe } from "../../rules/common/rule-set.ts";
import type { Arena } from "./arena.ts";
import type { Dice } from "./dice.ts";
import type { Form, Part } from "./form.ts";
import type { Hit, Hooks } from "./rider.ts";
import { CASE, type Stacks } from "./stacks.ts";

export const NO_STATUSES: readonly number[] = [];
const CLOSE_METRES = 5;

/** A light attack counts once, however many enemies it hits. */
function meleeCases({ heavy, isSlam }: Setup, by: Hit["by"]): number {
  if (isSlam) return CASE.slam;
  return heavy ? CASE.heavyAttack : by === "aimed" ? CASE.lightAttack : 0;
}

/** Lands one hit: rolls its critical and its statuses, and tells the stacks and the riders. */
export class Striker {
  /** A rider may land a hit from within another, so each depth has its own object. */
  private readonly hits: Hit[] = [];
  private depth = 0;
  private readonly arena: Arena;
  private readonly stacks: Stacks;
  private readonly hooks: Hooks;
  private readonly critDice: Random;
  private readonly tierDice: Random;
  private readonly plainHitDice: Random;
  private readonly statusDice: Random;
  private readonly typeDice: Random;
  private readonly followUpDice: Random;

  constructor(arena: Arena, stacks: Stacks, dice: Dice, hooks: Hooks) {
    this.arena = arena;
    this.stacks = stacks;
    this.hooks = hooks;
    this.critDice = dice.for("critical");
    this.tierDice = dice.for("critical tier");
    this.plainHitDice = dice.for("non-critical bonus");
    this.statusDice = dice.for("status");
    this.typeDice = dice.for("status type");
    this.followUpDice = dice.for("status from another");
  }

  /** Returns the damage dealt. The statuses that it causes help only later hits. */
  land(
    form: Form,
    part: Part,
    foe: Foe,
    by: Hit["by"],
    weight: number,
    merged: number,
    onHead: boolean,
    forced = NO_STATUSES,
  ): number {
    const { hooks, stacks, hits } = this;
    if (this.depth === hits.length)
      hits.push({
        form,
        part,
        foe,
        by,
        weight,
        merged,
        onHead,
        critBonus: 0,
        tier: 0,
        damage: 0,
        caused: 0,
      });
    const hit = hits[this.depth++];
    hit.form = form;
    hit.part = part;
    hit.foe = foe;
    hit.by = by;
    hit.weight = weight;
    hit.merged = merged;
    hit.onHead = onHead;
    hit.critBonus = hit.caused = 0;
    for (let next = 0; next < hooks.beforeHit.length; next++) hooks.beforeHit[next](hit);

    const dealt = this.wound(hit);
    if (foe.health > 0) this.afflict(hit, forced);
    stacks.end(stacks.until.nextHit);
    if (by === "aimed" && !onHead) stacks.end(stacks.until.streak);
    if (stacks.on.hit.length > 0) stacks.notify(stacks.on.hit, this.casesOf(hit));
    for (let next = 0; next < hooks.afterHit.length; next++) hooks.afterHit[next](hit);
    this.depth--;
    return dealt;
  }

  /** Adds one status to the enemy of a hit. */
  cause(hit: Hit, type: number, damage = hit.damage): void {
    const { form, foe, onHead } = hit;
    if (foe.health === 0) return;
    hit.caused |= 1 << type;
    foe.afflict(type, 1, damage, form.profile, onHead ? form.headshotBonus : 1);
    this.stacks.notify(this.stacks.on.status, 1 << type);
    const { onStatus } = this.hooks;
    for (let next = 0; next < onStatus.length; next++) onStatus[next](hit, type);
  }

  /** What is true of a kill, for the bonuses that wait for one. */
  killCases(foe: Foe, blow: Blow, onHead: boolean, form: Form): number {
    const hit = this.depth > 0 ? this.hits[this.depth - 1] : undefined;
    const own = hit?.foe === foe && hit.part.blow === blow ? hit : undefined;
    const { head, distance } = form.profile.setup;
    return (
      (onHead ? CASE.weakPoint | (head.kind === "head" ? CASE.headshot : 0) : 0) |
      (own?.form.profile.setup.heavy ? CASE.heavyAttack : 0) |
      (own?.form.profile.setup.isSlam ? 0 : CASE.notBySlam) |
      (own?.by === "tendril" ? 0 : CASE.notByTendril) |
      (foe.stacksOf(STAT.cold) >= 3 ? CASE.threeColdStacks : 0) |
      (distance <= CLOSE_METRES ? CASE.within5Metres : 0) |
      (blow.shares[STAT.blast] > 0 ? CASE.blastDamage : 0)
    );
  }

  private wound(hit: Hit): number {
    const { form, foe, part } = hit;
    const { attack } = part;
    form.current();
    const landing = hit.onHead ? attack.head : attack.body;
    const critChance =
      attack.critChanceOn(landing, foe.critChanceBonus + attack.critPerStatus * foe.statusTypes) +
      hit.critBonus;
    let tier = this.critDice.roll(critChance);
    if (tier > 0 && attack.tierUpChance > 0 && this.tierDice.next() < attack.tierUpChance) tier++;
    let factor = attack.factorAt(landing, tier, foe.critMultiplierBonus);
    // The profile has the bonus's mean. A hit gets all of it or none.
    const chance = tier === 0 ? form.totals[STAT.nonCritChance] : 0;
    if (chance > 0) {
      const isWon = this.plainHitDice.next() < chance;
      factor = landing.multiplier + (isWon ? (factor - landing.multiplier) / chance : 0);
    }
    hit.tier = tier;
    hit.damage = attack.damageAt(foe.statusTypes) * hit.weight * factor;
    this.arena.instances++;
    return foe.hit(part.blow, hit.damage, hit.onHead, critChance);
  }

  private afflict(hit: Hit, forced: readonly number[]): void {
    const { form, foe, part } = hit;
    const { profile } = form;
    const { attack } = part;
    const chance = part.statusCount && attack.statusChanceOf(hit.merged) * foe.statusChanceFactor;
    if (profile.setup.rules.fractionalProcs) this.spreadProcs(hit, chance);
    else this.rollProcs(hit, chance);
    for (let next = 0; next < attack.forced.length; next++) this.cause(hit, attack.forced[next]);
    for (let next = 0; next < forced.length; next++) this.cause(hit, forced[next]);

    if (hit.tier > 0 && profile.slashOnCrit > 0 && this.followUpDice.next() < profile.slashOnCrit)
      this.cause(hit, STAT.slash);
    if (hit.caused & (1 << STAT.impact)) {
      this.followImpact(hit, STAT.slash, profile.slashOnImpact);
      this.followImpact(hit, STAT.magnetic, profile.magneticOnImpact);
    }
  }

  private rollProcs(hit: Hit, chance: number): void {
    const { statuses, upTo, statusCount } = hit.part;
    for (let procs = this.statusDice.roll(chance); procs > 0; procs--) {
      const draw = this.typeDice.next();
      let position = 0;
      while (position < statusCount - 1 && draw >= upTo[position]) position++;
      this.cause(hit, statuses[position]);
    }
  }

  /** Every hit adds its share of each status. What waits for a whole one still rolls for it. */
  private spreadProcs(hit: Hit, chance: number): void {
    const { statuses, statusCount, attack } = hit.part;
    for (let position = 0; position < statusCount && chance > 0; position++) {
      const type = statuses[position];
      const share = chance * attack.types.procWeights[type];
      hit.foe.afflict(type, share, hit.damage, hit.form.profile, 1);
      if (this.statusDice.next() >= share) continue;
      hit.caused |= 1 << type;
      this.stacks.notify(this.stacks.on.status, 1 << type);
    }
  }

  private followImpact(hit: Hit, type: number, chance: number): void {
    if (chance > 0 && !(hit.caused & (1 << type)) && this.followUpDice.next() < chance)
      this.cause(hit, type);
  }

  private casesOf({ form, part, foe, by, onHead, tier, caused }: Hit): number {
    const isHeadshot = onHead && form.profile.setup.head.kind === "head";
    return (
      (tier > 0 ? CASE.critical : CASE.nonCritical | (caused === 0 ? CASE.noCritOrStatus : 0)) |
      (caused === 0 ? 0 : CASE.withStatus) |
      (onHead ? CASE.weakPoint : 0) |
      (isHeadshot ? CASE.headshot | (this.arena.target.eximus ? CASE.eximusHeadshot : 0) : 0) |
      (part.attack.base.radial ? 0 : CASE.direct) |
      meleeCases(form.profile.setup, by) |
      (by === "pierced" ? CASE.punchThrough : 0) |
      (foe.stacksOf(STAT.electricity) > 0 ? CASE.targetElectrified : 0)
    );
  }
}
