import { makeMelee } from "#engine/model/catalogue/defaults.ts";
import type { MeleeStats } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { Random } from "#engine/shared/random.ts";
import { leadSeconds } from "../../hit/melee-pace.ts";
import { MICROSECONDS, NEVER } from "../../rules/common/rule-set.ts";
import type { Battle, Routine } from "../core/battle.ts";
import { ComboCounter } from "./combo-counter.ts";
import type { Move, Step } from "./moves.ts";
import { type Repertoire, repertoireOf } from "./repertoire.ts";
import { Tennokai } from "./tennokai.ts";

/** Kills come slowly until the combo is up, so the stacks and clouds that they leave need this much longer. */
const SETTLING_SECONDS = 20;

/** Plays a melee weapon in its style, with a live combo counter. docs/melee.md has the rules. */
export class MeleeRoutine implements Routine {
  warmUpSeconds = NEVER;
  private readonly battle: Battle;
  private readonly melee: MeleeStats;
  private readonly own: Repertoire;
  /** The normal form, from which an Incarnon form is started. */
  private readonly entry: Repertoire | undefined;
  private readonly counter: ComboCounter;
  private readonly tennokai: Tennokai;
  private readonly stepDice: Random;
  private formEndsAt = 0;

  /** The move being made and its next beat. A stance combo goes on where a heavy attack broke it off. */
  private move: Move;
  private beat = 0;
  private lightBeat = 0;
  private heavies = 0;
  private isFree = false;
  /** The combo that the heavy attack being made has spent, and the kills before it. */
  private spentLevel = 1;
  private killsBefore = 0;
  private enemiesHit = 0;

  constructor(battle: Battle) {
    const { build, dice } = battle;
    const { weapon, mode, scenario } = build;
    this.battle = battle;
    this.melee = weapon.melee ?? makeMelee({ maxCombo: 1 });
    this.own = repertoireOf(battle, build, this.melee, false);
    // A combo that the player set may be too low to start the form, so the form is then taken as given.
    const isHeld = scenario.levels.combo !== undefined;
    if (mode.incarnon && this.melee.form && !isHeld) {
      const normal = { ...build, mode: { ...mode, incarnon: false } };
      this.entry = repertoireOf(battle, normal, this.melee, true);
    }
    this.move = this.own.light ?? this.own.heavy[0];
    this.counter = new ComboCounter(this.move.form.profile.setup, this.melee, isHeld);
    this.tennokai = new Tennokai(dice.for("tennokai"));
    this.stepDice = dice.for("bounce explosion");
    this.listen();
  }

  private get now(): number {
    return this.battle.agenda.now / MICROSECONDS;
  }

  private get moves(): Repertoire {
    return this.entry && this.now >= this.formEndsAt ? this.entry : this.own;
  }

  /** Of the weapon as it is held now. */
  private get totals(): Totals {
    const { light, heavy } = this.moves;
    const { form } = light ?? heavy[0];
    form.current();
    return form.totals;
  }

  start(): number {
    this.warmUpSeconds = NEVER;
    this.formEndsAt = this.lightBeat = this.heavies = 0;
    this.counter.reset(this.totals);
    this.tennokai.reset();
    return this.pickMove(0);
  }

  act(): number {
    const { battle, move, counter } = this;
    battle.arena.replaceFallen();
    counter.advance(this.now, this.totals);
    if (move.isHeavy && this.beat === 0) this.killsBefore = battle.arena.kills;
    const steps = move.beats[this.beat];
    let dealt = 0;
    for (let next = 0; next < steps.length; next++) dealt += this.strike(steps[next]);
    battle.countShot(dealt);

    const seconds = battle.spend("firing", move.beatSeconds / move.form.current().fireRate);
    if (!move.isHeavy) this.endLightHit();
    else if (++this.beat < move.beats.length) return seconds;
    else this.endHeavy();
    this.noteWarmUp();
    return seconds + this.pickMove(seconds);
  }

  private listen(): void {
    const { battle, counter } = this;
    battle.addRider({
      afterHit: ({ by }) => {
        if (by !== "copy") this.enemiesHit++;
      },
    });
    if (this.move.form.totals[STAT.comboOnSlashTick] <= 0) return;
    battle.addRider({
      onTick: (_, type) => {
        if (type !== STAT.slash) return;
        const { totals } = this;
        counter.advance(this.now, totals);
        counter.gain(totals[STAT.comboOnSlashTick], totals);
      },
    });
  }

  private strike({ form, strength, forced, points, chanceStat }: Step): number {
    if (chanceStat !== undefined && this.stepDice.next() >= form.totals[chanceStat]) return 0;
    const { setup } = form.profile;
    if (setup.heavy && this.spentLevel === 0) this.spend();
    const level = setup.heavy ? this.spentLevel : this.counter.level;
    if (setup.combo !== level) {
      setup.combo = level;
      form.load();
    }
    this.enemiesHit = 0;
    const dealt = this.battle.volley.follow(form, strength, forced);
    this.counter.gain(points * this.enemiesHit, form.totals);
    return dealt;
  }

  /** All strikes of a heavy attack, and Blood Rush on them, go by the combo before it is spent. */
  private spend(): void {
    this.spentLevel = this.counter.level;
    this.counter.spend(this.isFree, this.move.form.totals);
  }

  private endLightHit(): void {
    const { move, battle } = this;
    this.lightBeat = (this.beat + 1) % move.beats.length;
    if (this.moves.tennokai.length > 0) this.tennokai.countHit(move.beatSeconds, move.form.totals);
    if (this.lightBeat > 0) return;
    battle.laps++;
    if (move.form.profile.setup.stance) battle.stacks.notify(battle.stacks.on.comboFinished);
    this.endMove();
  }

  private endHeavy(): void {
    const { battle, move } = this;
    const { stacks, arena } = battle;
    stacks.end(stacks.until.heavyAttack);
    this.endMove();
    if (!this.moves.light) battle.laps++;
    if (this.moves === this.entry && this.spentLevel >= this.entryLevel)
      this.formEndsAt = this.now + (this.melee.form?.seconds ?? 0);
    if (!this.isFree || move.form.totals[STAT.chainsTennokai] <= 0) return;
    if (arena.kills > this.killsBefore) this.tennokai.isReady = true;
    else this.counter.lose();
  }

  private endMove(): void {
    const { stacks } = this.battle;
    const { isSlam, isThrown } = this.move.form.profile.setup;
    if (isSlam) stacks.end(stacks.until.slam);
    if (isThrown) stacks.notify(stacks.on.throw);
  }

  private get entryLevel(): number {
    return (this.melee.form?.combo ?? 0) + this.totals[STAT.formCombo];
  }

  private noteWarmUp(): void {
    if (this.warmUpSeconds !== NEVER || this.moves !== this.own) return;
    if (!this.own.light || this.counter.isFull) this.warmUpSeconds = this.now + SETTLING_SECONDS;
  }

  /** Chooses what follows a swing that ends in `after` seconds. Returns the wait from then to its strike. */
  private pickMove(after: number): number {
    const { moves, counter, tennokai } = this;
    const { light } = moves;
    this.isFree = tennokai.isReady;
    tennokai.isReady = false;
    const entersForm = moves === this.entry && counter.level >= this.entryLevel;
    const heavy = this.isFree ? moves.tennokai : moves.heavy;
    const isHeavy = heavy.length > 0 && (this.isFree || entersForm);
    const move = light && !isHeavy ? light : heavy[this.heavies++ % heavy.length];
    this.move = move;
    this.beat = move.isHeavy ? 0 : this.lightBeat;
    this.spentLevel = 0;

    move.form.current();
    const lead = leadSeconds(move, move.form.totals);
    counter.pause(lead);
    const refill = light ? 0 : counter.secondsToRefill(move.form.totals) - after;
    return this.battle.spend("windingUp", Math.max(lead, refill));
  }
}
