import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import type { Source } from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { recordOf } from "#engine/shared/records.ts";
import type { Layout } from "../../crowd/layout.ts";
import type { Duel } from "../../hit/duel.ts";
import { sourcesOf } from "../../hit/prepare.ts";
import { Agenda } from "./agenda.ts";
import { Arena } from "./arena.ts";
import { Dice } from "./dice.ts";
import { Form } from "./form.ts";
import { addRider, noHooks, type Rider } from "./rider.ts";
import { Stacks } from "./stacks.ts";
import { Striker } from "./striker.ts";
import { Volley } from "./volley.ts";

/** `charging` is firing to fill a gauge. */
export const ACTIVITIES = ["firing", "charging", "reloading", "transforming", "windingUp"] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What the player does with the weapon. */
export interface Routine {
  /** Starts a new fight. Returns the seconds to the first `act`. */
  start(): number;
  /** Takes the next step, such as a shot or the end of a reload. Returns the seconds to the one after. */
  act(): number;
  /** When it reached its full pace in this fight, such as the highest combo; infinite until then. */
  readonly warmUpSeconds?: number;
  /** The rounds in hand, and whether the last shot started a reload. Undefined for a weapon with no magazine. */
  readonly ammo?: number;
  readonly isReloading?: boolean;
}

/** The parts of one simulated fight, for its routine and its riders to work with. */
export class Battle {
  readonly build: WeaponBuild;
  readonly sources: Source[];
  readonly agenda = new Agenda();
  readonly dice = new Dice();
  readonly stacks = new Stacks(this.agenda, this.dice);
  readonly arena: Arena;
  readonly striker: Striker;
  readonly volley: Volley;
  /** The first is the one that the build is made around. */
  readonly forms: Form[] = [];
  /** Seconds, summed over all runs. */
  readonly time = recordOf(ACTIVITIES, () => 0);
  /** How often the routine has come back to where it began, such as a full magazine or an empty gauge. */
  laps = 0;
  shots = 0;
  /** Called after each shot or swing has landed. */
  onShot: ((dealt: number) => void) | undefined = undefined;
  /** Called on each tick of a status. */
  onTick: ((dealt: number) => void) | undefined = undefined;
  private readonly hooks = noHooks();

  constructor(duel: Duel, layout: Layout) {
    const { agenda, dice, stacks, hooks } = this;
    const { killStacks } = duel.build.scenario;
    this.build = duel.build;
    this.sources = sourcesOf(duel.build);
    this.arena = new Arena(duel, layout, agenda, dice);
    this.striker = new Striker(this.arena, stacks, dice, hooks);
    this.volley = new Volley(agenda, this.arena, stacks, this.striker, dice, hooks);
    this.arena.onTick = (foe, type, dealt) => {
      for (let next = 0; next < hooks.onTick.length; next++) hooks.onTick[next](foe, type);
      this.onTick?.(dealt);
    };
    this.arena.onDeath = (foe, blow, onHead) => {
      if (stacks.on.kill.length > 0 && killStacks)
        stacks.notify(stacks.on.kill, this.striker.killCases(foe, blow, onHead, this.forms[0]));
      for (let next = 0; next < hooks.onKill.length; next++) hooks.onKill[next](foe, blow);
    };
  }

  newForm(build = this.build, swing: Swing = "normal"): Form {
    const form = new Form(build, swing, this.arena, this.stacks);
    this.forms.push(form);
    return form;
  }

  /** Whether the build has one of these stats, if only once it is earned. */
  hasStat(...stats: Stat[]): boolean {
    return this.sources.some(({ effects }) => effects.some(({ stat }) => stats.includes(stat)));
  }

  addRider(rider: Rider): void {
    addRider(this.hooks, rider);
  }

  /** Counts seconds towards an activity, and returns them. */
  spend(activity: Activity, seconds: number): number {
    this.time[activity] += seconds;
    return seconds;
  }

  /** A routine calls this after `volley.fire`, once its own state is up to date. */
  countShot(dealt: number): void {
    this.shots++;
    this.onShot?.(dealt);
  }

  reset(seed: number, run: number): void {
    for (const bonus of this.stacks.bonuses) bonus.tally();
    this.agenda.clear();
    this.dice.reseed(seed, run);
    this.arena.reset();
    this.stacks.reset();
    this.volley.reset();
    this.laps = this.shots = 0;
    for (const hook of this.hooks.reset) hook();
  }
}
