import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { type Layout, layoutOf } from "../crowd/layout.ts";
import type { Duel } from "../hit/duel.ts";
import { MICROSECONDS, NEVER, toMicroseconds } from "../rules/common/rule-set.ts";
import { Timer, TURNS } from "./core/agenda.ts";
import { Battle, type Routine } from "./core/battle.ts";
import { GunRoutine } from "./guns/gun-routine.ts";
import { MeleeRoutine } from "./melee/melee-routine.ts";
import { RIDERS } from "./riders/riders.ts";

/** The fight up to the first death of the enemy aimed at. */
export interface Outcome {
  /** Infinite where it outlived the limit. */
  seconds: number;
  shots: number;
  /** Hits and ticks, on all enemies. */
  instances: number;
}

/** One build against a crowd of one kind of enemy. It can be run any number of times. */
export class Simulation {
  readonly battle: Battle;
  readonly routine: Routine;
  /** When the enemy aimed at first died in this run. */
  firstKillAt = NEVER;
  private readonly timer = new Timer(TURNS.player, () => this.wait(this.routine.act()));
  /** The routine's own clock, in seconds, so that rounding to microseconds never adds up. */
  private dueSeconds = 0;

  constructor(duel: Duel, layout: Layout = layoutOf("alone")) {
    const battle = new Battle(duel, layout);
    this.battle = battle;
    const isMelee = duel.profile.setup.trigger === "melee";
    this.routine = isMelee ? new MeleeRoutine(battle) : new GunRoutine(battle);
    for (const riderOf of RIDERS) {
      const rider = riderOf(battle);
      if (rider) battle.addRider(rider);
    }
    battle.addRider({
      onKill: ({ spot }) => {
        if (spot === 0) this.firstKillAt = Math.min(this.firstKillAt, battle.agenda.now);
      },
    });
  }

  get seconds(): number {
    return this.battle.agenda.now / MICROSECONDS;
  }

  /** When the player next acts. */
  get nextStepAt(): number {
    return this.timer.time;
  }

  /** Starts cold: no stacks, a full magazine and an empty gauge. A seed and a run always give the same fight. */
  start(seed: number, run = 0): void {
    this.battle.reset(seed, run);
    this.firstKillAt = NEVER;
    this.dueSeconds = 0;
    this.wait(this.routine.start());
  }

  /** Plays on until `isDone`, which is asked after each event, or until `seconds`. Returns whether it was done. */
  playUntil(seconds: number, isDone: () => boolean = () => false): boolean {
    const { agenda } = this.battle;
    const limit = toMicroseconds(seconds);
    while (agenda.nextTime <= limit) {
      agenda.step();
      if (isDone()) return true;
    }
    agenda.now = Math.max(agenda.now, limit);
    return false;
  }

  firstKill(seed: number, run = 0, limitSeconds = FIGHT_SECONDS): Outcome {
    this.start(seed, run);
    this.playUntil(limitSeconds, this.hasKilled);
    const { shots, arena } = this.battle;
    return { seconds: this.firstKillAt / MICROSECONDS, shots, instances: arena.instances };
  }

  private readonly hasKilled = () => this.firstKillAt !== NEVER;

  private wait(seconds: number): void {
    this.dueSeconds += seconds;
    this.battle.agenda.set(this.timer, toMicroseconds(this.dueSeconds));
  }
}
