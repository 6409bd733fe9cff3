import { STAT } from "#engine/model/effects/stats.ts";
import { MICROSECONDS, toMicroseconds } from "../../rules/common/rule-set.ts";
import { Timer, TURNS } from "../core/agenda.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

const SPORES = { count: 3, metres: 20, seconds: 20 };

/**
 * The Dual Coda Torxica: a death sends spores to the nearest enemies, which take more damage and
 * catch Cold each second. Our convention: whoever steps into the dead enemy's spot is the nearest.
 */
export function spores({ forms: [form], arena, agenda, build }: Battle): Rider | undefined {
  const vulnerability = form.totals[STAT.sporeVulnerability];
  if (vulnerability === 0 || !arena.isCrowded || !build.scenario.killStacks) return undefined;
  const { layout } = arena;
  const endsAt = new Float64Array(layout.spots.length);
  const timers: Timer[] = [];

  function chill(spot: number): void {
    if (agenda.now > endsAt[spot]) return;
    arena.foeAt(spot).afflict(STAT.cold, 1, 0, form.profile, 1);
    agenda.set(timers[spot], agenda.now + MICROSECONDS);
  }

  function infect(spot: number): void {
    endsAt[spot] = agenda.now + toMicroseconds(SPORES.seconds);
    timers[spot] ??= new Timer(TURNS.lingering, () => chill(spot));
    agenda.set(timers[spot], agenda.now + MICROSECONDS);
  }

  return {
    reset() {
      endsAt.fill(0);
    },
    beforeHit(hit) {
      if (agenda.now < endsAt[hit.foe.spot]) hit.weight *= 1 + vulnerability;
    },
    onKill({ spot }) {
      infect(spot);
      const { spots } = layout.around(spot);
      const others = Math.min(SPORES.count - 1, layout.within(spot, SPORES.metres));
      for (let next = 0; next < others; next++) infect(spots[next]);
    },
  };
}
