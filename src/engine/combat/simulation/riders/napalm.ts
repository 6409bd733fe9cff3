import { STAT } from "#engine/model/effects/stats.ts";
import { NAPALM_STATUS_CHANCE } from "../../hit/side-effects.ts";
import { Queue } from "../../rules/common/queue.ts";
import { MICROSECONDS } from "../../rules/common/rule-set.ts";
import { Timer, TURNS } from "../core/agenda.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { hasStat, wound } from "./riding.ts";

/** Nightwatch Napalm: each rocket leaves a fire that burns at once, and then every second. */
export function napalm(battle: Battle): Rider | undefined {
  if (!hasStat(battle, "napalmDamage")) return undefined;
  const { arena, agenda, stacks } = battle;
  const [form] = battle.forms;
  const { profile } = form;
  const blow = arena.newBlow({ kind: "extra", type: "heat" }, STAT.heat);
  const dice = battle.dice.for("napalm status");
  /** Each fire's next tick, tagged with the deaths at the aimed spot when it began. */
  const fires = new Queue();
  const timer = new Timer(TURNS.lingering, () => {
    const { amount, tag, ticksLeft } = fires;
    fires.shift();
    // Where enemies come one at a time, none takes what was meant for another.
    if (arena.isCrowded || arena.deathsAt(0) === tag) tick(amount, tag, ticksLeft);
    agenda.set(timer, fires.time);
  });

  function burn(spot: number, damage: number): void {
    const foe = arena.foeAt(spot);
    wound(arena, foe, blow, damage);
    if (foe.health === 0 || !profile.catches[STAT.heat] || dice.next() >= NAPALM_STATUS_CHANCE)
      return;
    foe.afflict(STAT.heat, 1, damage, profile, 1);
    stacks.notify(stacks.on.status, 1 << STAT.heat);
  }

  function tick(damage: number, deaths: number, ticksLeft: number): void {
    if (ticksLeft > 1) fires.push(agenda.now + MICROSECONDS, damage, deaths, ticksLeft - 1);
    const { spots, metres } = arena.layout.around(0);
    burn(0, damage);
    for (
      let next = 0;
      next < spots.length && metres[next] <= profile.sideEffects.napalmMetres;
      next++
    )
      burn(spots[next], damage);
  }

  let [isLit, deaths] = [false, 0];
  return {
    reset() {
      fires.clear();
    },
    beforeShot() {
      isLit = false;
      deaths = arena.deathsAt(0);
    },
    afterHit() {
      if (isLit) return;
      isLit = true;
      const { napalmDamage, napalmTicks } = profile.sideEffects;
      for (let rocket = 0; rocket < form.parts[0].pellets; rocket++)
        tick(napalmDamage, deaths, napalmTicks);
      agenda.set(timer, fires.time);
    },
  };
}
