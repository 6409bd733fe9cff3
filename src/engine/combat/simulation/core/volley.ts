import { STAT } from "#engine/model/effects/stats.ts";
import type { Random } from "#engine/shared/random.ts";
import { isAimed } from "../../crowd/reach.ts";
import { NEVER, toMicroseconds } from "../../rules/common/rule-set.ts";
import { type Agenda, Timer, TURNS } from "./agenda.ts";
import type { Arena } from "./arena.ts";
import type { Dice } from "./dice.ts";
import type { Form, Part } from "./form.ts";
import type { Hooks } from "./rider.ts";
import type { Stacks } from "./stacks.ts";
import { NO_STATUSES, type Striker } from "./striker.ts";

/** A cloud, or another attack that has hits still to come. */
interface Lingering {
  timer: Timer;
  form: Form;
  part: Part;
  weight: number;
  hitsLeft: number;
  /** The arena's wave when it began. */
  wave: number;
}

/** Fires one shot or swing: each pellet of each attack, at every enemy that it reaches. */
export class Volley {
  /** Pellets of the last shot that struck an enemy directly, and those of them on a weak point. */
  directHits = 0;
  weakPointHits = 0;
  /** True during a shot, when some statuses deal their first tick. */
  isFiring = false;
  /** Called when a cloud has hit again. */
  onRepeat: ((dealt: number) => void) | undefined = undefined;

  private readonly lingering: Lingering[] = [];
  private readonly ended: Lingering[] = [];
  private readonly agenda: Agenda;
  private readonly arena: Arena;
  private readonly stacks: Stacks;
  private readonly striker: Striker;
  private readonly hooks: Hooks;
  private readonly multishotDice: Random;
  private readonly headDice: Random;
  private readonly missDice: Random;

  constructor(
    agenda: Agenda,
    arena: Arena,
    stacks: Stacks,
    striker: Striker,
    dice: Dice,
    hooks: Hooks,
  ) {
    this.agenda = agenda;
    this.arena = arena;
    this.stacks = stacks;
    this.striker = striker;
    this.hooks = hooks;
    this.multishotDice = dice.for("multishot");
    this.headDice = dice.for("headshot");
    this.missDice = dice.for("miss");
  }

  reset(): void {
    this.ended.length = 0;
    this.ended.push(...this.lingering);
  }

  /**
   * Returns the damage dealt. `strength` is the shot's multiple of a plain one, `forced` the
   * statuses that its main attack forces, and `pelletShare` the part of its pellets that it has.
   */
  fire(form: Form, strength = 1, forced = NO_STATUSES, pelletShare = 1): number {
    this.arena.replaceFallen();
    return this.follow(form, strength, forced, pelletShare);
  }

  /** Like `fire`, for a further part of the same shot or swing: the dead are not replaced for it. */
  follow(form: Form, strength: number, forced: readonly number[], pelletShare = 1): number {
    const { arena, stacks } = this;
    this.isFiring = true;
    const { beforeShot } = this.hooks;
    for (let next = 0; next < beforeShot.length; next++) beforeShot[next](form);
    stacks.startShot();
    const { isBeam, setup } = form.current();
    arena.headshotBonus = form.headshotBonus;
    this.directHits = this.weakPointHits = 0;
    // One roll serves every attack, since each rocket has its own explosion. All pellets hit one body part.
    const roll = this.multishotDice.next();
    const onHead = setup.headshotChance > 0 && this.headDice.next() < setup.headshotChance;
    const { parts } = form;
    let most = 0;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      const isIn = part.attack.shotShare > 0 && (onHead || !part.attack.base.onlyOnHeadshot);
      part.pellets = isIn ? Math.floor(part.attack.pellets * pelletShare + roll) : 0;
      most = Math.max(most, isBeam ? Math.min(1, part.pellets) : part.pellets);
    }

    // Each pellet is followed by its own explosion, and each sees the statuses so far.
    let dealt = 0;
    for (let pellet = 0; pellet < most; pellet++) {
      // A missed rocket still explodes beside its target.
      const isMiss = form.hitChance < 1 && this.missDice.next() >= form.hitChance;
      if (isMiss) this.miss();
      for (let index = 0; index < parts.length; index++) {
        const part = parts[index];
        const { radial, repeats } = part.attack.base;
        if (pellet >= part.pellets || (isMiss && !radial)) continue;
        if (repeats) this.linger(form, part, strength * part.attack.weightOfPellet(pellet), onHead);
        if (repeats?.delay) continue;
        dealt += this.sweep(
          form,
          part,
          pellet,
          strength,
          onHead && !radial,
          index === 0 ? forced : NO_STATUSES,
        );
      }
    }
    stacks.endShot();
    this.isFiring = false;
    return dealt;
  }

  private miss(): void {
    this.stacks.end(this.stacks.until.miss);
    for (const hook of this.hooks.onMiss) hook();
  }

  /** One pellet, or a beam's merged pellets, at each enemy in its reach. What would hit the dead is wasted. */
  private sweep(
    form: Form,
    part: Part,
    pellet: number,
    strength: number,
    onHead: boolean,
    forced: readonly number[],
  ): number {
    const { attack, reach } = part;
    const { isBeam } = form.profile;
    let dealt = 0;
    for (let next = 0; next < reach.length; next++) {
      const strike = reach[next];
      const pellets = strike.takesMultishot ? part.pellets : attack.base.pellets;
      const foe = this.arena.foeAt(strike.spot);
      if (pellet >= pellets || foe.health === 0) continue;
      const merged = isBeam ? pellets : 1;
      const weight = isBeam ? attack.weightOf(pellets) : attack.weightOfPellet(pellet);
      const isHeadshot = onHead && isAimed(strike);
      // The Stug's blobs are all explosion, and count where they stick.
      if (isAimed(strike) || (part === form.parts[0] && next === 0)) this.directHits += merged;
      if (isHeadshot) this.weakPointHits += merged;
      const share = strength * weight * strike.share;
      dealt += this.striker.land(form, part, foe, strike.by, share, merged, isHeadshot, forced);
    }
    return dealt;
  }

  private linger(form: Form, part: Part, weight: number, onHead: boolean): void {
    const { repeats } = part.attack.base;
    if (!repeats) return;
    const count = (onHead && repeats.onHead) || repeats.count;
    const hitsLeft = count + form.totals[STAT.extraRepeats] - Number(repeats.delay === 0);
    if (hitsLeft <= 0) return;
    if (repeats.replaces) {
      for (const own of this.lingering)
        if (own.part === part && own.timer.time !== NEVER) this.stop(own);
    }
    const cloud = this.ended.pop() ?? this.newLingering(form, part);
    cloud.form = form;
    cloud.part = part;
    cloud.weight = weight;
    cloud.hitsLeft = hitsLeft;
    cloud.wave = this.arena.wave;
    const wait = toMicroseconds(repeats.delay || repeats.seconds);
    this.agenda.set(cloud.timer, this.agenda.now + wait);
  }

  private newLingering(form: Form, part: Part): Lingering {
    const timer = new Timer(TURNS.lingering, () => this.repeat(cloud));
    const cloud: Lingering = { timer, form, part, weight: 0, hitsLeft: 0, wave: 0 };
    this.lingering.push(cloud);
    return cloud;
  }

  private stop(cloud: Lingering): void {
    this.agenda.set(cloud.timer, NEVER);
    this.ended.push(cloud);
  }

  private repeat(cloud: Lingering): void {
    const { arena, agenda } = this;
    const { form, part, weight, wave } = cloud;
    const { lingers = false, seconds = 0 } = part.attack.base.repeats ?? {};
    // What does not linger ends with the enemy that it is in.
    const isHeld = lingers || (arena.isOfWave(0, wave) && arena.aimed.health > 0);
    let [dealt, isAnyHit] = [0, false];
    for (const { spot, share, by } of part.reach) {
      if (!isHeld || !arena.isOfWave(spot, wave)) continue;
      const foe = arena.foeAt(spot);
      if (foe.health === 0) continue;
      isAnyHit = true;
      dealt += this.striker.land(form, part, foe, by, weight * share, 1, false);
    }
    if (isAnyHit) this.onRepeat?.(dealt);
    if (isAnyHit && --cloud.hitsLeft > 0)
      agenda.set(cloud.timer, agenda.now + toMicroseconds(seconds));
    else this.stop(cloud);
  }
}
