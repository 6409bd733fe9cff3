import { isDamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import type { Random } from "#engine/shared/random.ts";
import type { Earned } from "../../hit/earned.ts";
import type { Agenda } from "./agenda.ts";
import { Bonus } from "./bonus.ts";
import type { Dice } from "./dice.ts";

/** What is true of an event, one bit each. A status event has the bit of its type instead. */
export const CASE = {
  critical: 1,
  nonCritical: 2,
  noCritOrStatus: 4,
  withStatus: 1 << 24,
  headshot: 8,
  burstOfHeadshots: 8,
  eximusHeadshot: 16,
  weakPoint: 32,
  weakPointStreak: 32,
  direct: 64,
  fullBurst: 64,
  punchThrough: 128,
  targetElectrified: 256,
  heavyAttack: 512,
  threeColdStacks: 1024,
  within5Metres: 2048,
  blastDamage: 4096,
  fromEmpty: 8192,
  eachShell: 16384,
  /** A tendril's kill grows no tendril. */
  notByTendril: 32768,
  slam: 1 << 20,
  notBySlam: 1 << 21,
  lightAttack: 1 << 22,
};

/** A bonus, and what sets it off. */
export interface Listener {
  bonus: Bonus;
  /** The event must have all these bits. */
  cases: number;
  chance: number;
  count: number;
  dice: Random;
}

function casesOf({ only }: Trigger, { gains }: Earned): number {
  if (!only) return gains.some(({ stat }) => stat === "tendrils") ? CASE.notByTendril : 0;
  return isDamageType(only) ? 1 << STAT[only] : CASE[only as keyof typeof CASE];
}

const AS_RELOAD_STARTS = ["reloadSpeed", "coldPerRound"];
const NEEDS_WHOLE_BURST: Trigger["only"][] = ["fullBurst", "burstOfHeadshots"];

/** The bonuses that the player has earned so far in a fight. */
export class Stacks {
  readonly bonuses: Bonus[] = [];
  /** Grows with every change of a level, so that a form knows when to load its profile again. */
  changes = 0;
  /** Pass one of these to `notify`. A bonus to reload speed is earned as the reload starts. */
  readonly on = {
    shot: [] as Listener[],
    hit: [] as Listener[],
    status: [] as Listener[],
    kill: [] as Listener[],
    reloadStart: [] as Listener[],
    reload: [] as Listener[],
    throw: [] as Listener[],
    comboFinished: [] as Listener[],
  };
  /** Pass one of these to `end`. A `streak` ends with a hit on the body. */
  readonly until = {
    nextHit: [] as Bonus[],
    miss: [] as Bonus[],
    streak: [] as Bonus[],
    reload: [] as Bonus[],
    heavyAttack: [] as Bonus[],
    slam: [] as Bonus[],
  };
  private readonly untilShots: Bonus[] = [];
  private readonly agenda: Agenda;
  private readonly dice: Dice;

  constructor(agenda: Agenda, dice: Dice) {
    this.agenda = agenda;
    this.dice = dice;
  }

  /** All forms of a weapon share a counter. `burst` is the shots of one trigger pull. */
  bonusFor(earned: Earned, burst: number): Bonus {
    const known = this.bonuses.find((own) => own.earned.key === earned.key);
    if (known) return known;
    const bonus = new Bonus(earned, this.agenda, () => this.changes++);
    this.bonuses.push(bonus);
    if (earned.trigger) this.listen(bonus, earned.trigger, burst);
    return bonus;
  }

  /** The bonuses that follow a state, which whoever knows the state must `set`. */
  following(state: Earned["condition"]): Bonus[] {
    return this.bonuses.filter(({ earned }) => earned.condition === state && !earned.trigger);
  }

  reset(): void {
    for (const bonus of this.bonuses) bonus.reset();
  }

  notify(listeners: readonly Listener[], cases = 0): void {
    for (let next = 0; next < listeners.length; next++) {
      const own = listeners[next];
      if ((cases & own.cases) !== own.cases) continue;
      if (own.chance === 1 || own.dice.next() < own.chance) own.bonus.count(own.count);
    }
  }

  end(bonuses: readonly Bonus[]): void {
    for (let next = 0; next < bonuses.length; next++) bonuses[next].lose();
  }

  /** Uses up a shot of each bonus that lasts for some. One that this shot earns again is renewed. */
  startShot(): void {
    const { untilShots } = this;
    for (let next = 0; next < untilShots.length; next++) untilShots[next].shotsLeft--;
  }

  endShot(): void {
    const { untilShots } = this;
    for (let next = 0; next < untilShots.length; next++)
      if (untilShots[next].shotsLeft <= 0) untilShots[next].lose();
    this.notify(this.on.shot);
  }

  private listen(bonus: Bonus, trigger: Trigger, burst: number): void {
    const { earned } = bonus;
    const { event, only, until, chance = 1, shots } = trigger;
    const cases = casesOf(trigger, earned);
    const isEarly =
      event === "reload" && earned.gains.some(({ stat }) => AS_RELOAD_STARTS.includes(stat));
    this.on[isEarly ? "reloadStart" : (event as keyof Stacks["on"])].push({
      bonus,
      cases,
      chance,
      count: trigger.count ?? (NEEDS_WHOLE_BURST.includes(only) ? burst : 1),
      dice: this.dice.for(`${earned.source.name} ${earned.condition}`),
    });

    const needsHead = event === "hit" && (cases & (CASE.headshot | CASE.weakPoint)) !== 0;
    if (only === "weakPointStreak" || (until === "miss" && needsHead))
      this.until.streak.push(bonus);
    if (until === "nextShot" || shots) this.untilShots.push(bonus);
    else if (until && until in this.until) this.until[until as keyof Stacks["until"]].push(bonus);
  }
}
