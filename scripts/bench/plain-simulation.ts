/**
 * The baseline: the same fight written the obvious way, with an object for each event and each
 * stack. It covers body shots from a gun on health and armour, and doubles as a check on the real one.
 */

import { shotTime } from "#engine/combat/hit/cadence.ts";
import { tickType } from "#engine/combat/rules/common/rule-set.ts";
import * as rules from "#engine/combat/rules/current/statuses.ts";
import type { Duel } from "#engine/combat/simulation/duel.ts";
import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Random } from "#engine/shared/random.ts";

interface Stack {
  type: number;
  endsAt: number;
  seed: number;
}

const LATER = 1e-7;

export function plainFight(fight: Duel, random: Random): { seconds: number; pellets: number } {
  const { defences, durationScale, tickShares, target, cadence } = fight;
  const [attack] = fight.attacks;
  const events: { time: number; run(): void }[] = [];
  let stacks: Stack[] = [];
  let [now, health, pellets, burningSince] = [0, defences.health, 0, 0];

  function schedule(time: number, run: () => void): void {
    events.splice(events.findLastIndex((event) => event.time <= time) + 1, 0, { time, run });
  }
  const stacksOf = (type: number) => stacks.filter((stack) => stack.type === type);

  function hurt(type: number, damage: number): void {
    const step =
      stacksOf(STAT.heat).length > 0
        ? Math.floor((now - burningSince) / (rules.HEAT_STEP_SECONDS * durationScale) + LATER)
        : 0;
    const armor =
      defences.armor *
      (1 - rules.HEAT_STRIP[Math.min(4, step)]) *
      rules.corrodedShare(stacksOf(STAT.corrosive).length);
    health -=
      damage * defences.toHealth(type, armor) * rules.amplifier(stacksOf(STAT.viral).length);
  }

  function burn(since: number): void {
    const burning = stacksOf(STAT.heat);
    if (burning.length === 0 || since !== burningSince) return;
    hurt(STAT.heat, burning.reduce((total, { seed }) => total + seed, 1) * tickShares[STAT.heat]);
    schedule(now + 1, () => burn(since));
  }

  function afflict(type: number, seed: number): void {
    const stack = { type, seed, endsAt: now + rules.secondsOf(type, durationScale) + LATER };
    const own = stacksOf(type);
    if (own.length >= rules.capOf(type, target.enemy))
      stacks = stacks.filter((other) => other !== own[0]);
    stacks.push(stack);
    if (type === STAT.heat) {
      for (const other of own) other.endsAt = stack.endsAt;
      const since = now;
      if (own.length === 0) burningSince = since;
      if (own.length === 0) schedule(now + 1, () => burn(since));
      return;
    }
    const { delay, count } = rules.ticksOf(type, durationScale);
    for (let tick = 0; tick < count && tickShares[type] > 0; tick++) {
      schedule(
        now + delay + tick,
        () => stacks.includes(stack) && hurt(tickType(type), (seed + 1) * tickShares[type]),
      );
    }
  }

  function land(strength: number): void {
    pellets++;
    const tier = random.roll(
      attack.body.critChance + rules.punctureCritBonus(stacksOf(STAT.puncture).length),
    );
    const types = new Set(stacks.map(({ type }) => type)).size;
    const seed =
      (attack.damage + attack.damagePerStatus * types) *
      strength *
      (1 + tier * (attack.critMultiplier - 1));
    for (let type = 0; type < TYPE_COUNT; type++)
      if (fight.shares[0][type] > 0) hurt(type, seed * fight.shares[0][type]);
    for (let procs = random.roll(attack.statusChance); procs > 0; procs--) {
      let draw = random.next();
      afflict(
        attack.procWeights.findIndex((weight) => {
          draw -= weight;
          return draw < 0;
        }),
        seed,
      );
    }
    if (tier > 0 && random.next() < fight.slashOnCrit) afflict(STAT.slash, seed);
  }

  function fire(shot: number): void {
    for (let left = random.roll(attack.pellets); left > 0; left--)
      land(cadence.strengths[shot % cadence.strengths.length]);
    schedule(shotTime(cadence, shot + 1), () => fire(shot + 1));
  }

  schedule(shotTime(cadence, 0), () => fire(0));
  while (health > 0 && events[0].time <= FIGHT_SECONDS) {
    const [event] = events.splice(0, 1);
    now = event.time;
    stacks = stacks.filter(({ endsAt }) => endsAt > now);
    event.run();
  }
  return { seconds: health > 0 ? Number.POSITIVE_INFINITY : now, pellets };
}
