import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle, Routine } from "../core/battle.ts";
import type { Form } from "../core/form.ts";

/** Repeats the stance combo. */
export class MeleeRoutine implements Routine {
  private readonly battle: Battle;
  private readonly form: Form;
  private readonly swings: { multiplier: number; forced: number[] }[];
  private position = 0;

  constructor(battle: Battle) {
    this.battle = battle;
    this.form = battle.newForm();
    const { setup, catches } = this.form.profile;
    this.swings = (setup.stance?.hits ?? [{ multiplier: 1, forcedProcs: [] }]).map(
      ({ multiplier, forcedProcs }) => ({
        multiplier,
        forced: forcedProcs.map((type) => STAT[type]).filter((type) => catches[type]),
      }),
    );
  }

  start(): number {
    this.position = 0;
    return this.form.current().start;
  }

  act(): number {
    const { battle, form, swings } = this;
    const { multiplier, forced } = swings[this.position];
    battle.countShot(battle.volley.fire(form, multiplier, forced));
    this.position = (this.position + 1) % swings.length;
    if (this.position === 0) battle.laps++;
    return battle.spend("firing", form.current().interval);
  }
}
