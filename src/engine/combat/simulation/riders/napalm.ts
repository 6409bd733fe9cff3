import { STAT } from "#engine/model/effects/stats.ts";
import { NAPALM_STATUS_CHANCE } from "../../hit/side-effects.ts";
import { Queue } from "../../rules/common/queue.ts";
import { MICROSECONDS } from "../../rules/common/rule-set.ts";
import { Timer, TURNS } from "../core/agenda.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { wound } from "./riding.ts";

/** Nightwatch Napalm: each rocket leaves a fire that burns at once, and then every second. */
export function napalm(battle: Battle): Rider | undefined {
  if (!battle.hasStat("napalmDamage")) return undefined;
  const { arena, agenda, stacks } = battle;
  const [form] = battle.forms;
  const { profile } = form;
  const blow = arena.newBlow({ kind: "extra", type: "heat" }, STAT.heat);
  const dice = battle.dice.for("napalm status");
  /** Each fire's next tick, tagged with the arena's wave when it began. */
  const fires = new Queue();
  const timer = new Timer(TURNS.lingering, () => {
    const { amount, tag, ticksLeft } = fires;
    fires.shift();
    tick(amount, tag, ticksLeft);
    agenda.set(timer, fires.time);
  });

  function burn(spot: number, damage: number, wave: number): void {
    if (!arena.isOfWave(spot, wave)) return;
    const foe = arena.foeAt(spot);
    wound(arena, foe, blow, damage);
    if (foe.health === 0 || !profile.catches[STAT.heat] || dice.next() >= NAPALM_STATUS_CHANCE)
      return;
    foe.afflict(STAT.heat, 1, damage, profile, 1);
    stacks.notify(stacks.on.status, 1 << STAT.heat);
  }

  function tick(damage: number, wave: number, ticksLeft: number): void {
    if (ticksLeft > 1) fires.push(agenda.now + MICROSECONDS, damage, wave, ticksLeft - 1);
    const { spots, metres } = arena.layout.around(0);
    burn(0, damage, wave);
    for (
      let next = 0;
      next < spots.length && metres[next] <= profile.sideEffects.napalmMetres;
      next++
    )
      burn(spots[next], damage, wave);
  }

  let isLit = false;
  return {
    reset() {
      fires.clear();
    },
    beforeShot() {
      isLit = false;
    },
    afterHit() {
      if (isLit) return;
      isLit = true;
      const { napalmDamage, napalmTicks } = profile.sideEffects;
      for (let rocket = 0; rocket < form.parts[0].pellets; rocket++)
        tick(napalmDamage, arena.wave, napalmTicks);
      agenda.set(timer, fires.time);
    },
  };
}
