/** The kills that mods and arcanes add around the enemy aimed at, roughly. The simulation has the last word on them. */

import { STAT } from "#engine/model/effects/stats.ts";
import { lesser } from "#engine/shared/numbers.ts";
import type { Layout } from "../crowd/layout.ts";
import type { Duel } from "../hit/duel.ts";
import { ARROW_BLAST, healthBehindDeaths, SHOCKWAVE } from "../hit/side-effects.ts";
import type { MeanFight } from "./mean-fight.ts";
import { aboutLesser } from "./mean-stacks.ts";

/** A chain of explosions runs out of enemies, however strong each is. */
const MOST_CHAINED = 0.95;

/** The kills from hits that each take this share of a life. The last one is partly wasted. */
const killsFrom = (lives: number) => lesser(1, lives / (1 + lives / 2));

export class SideKills {
  /** Of one shot, before explosions on death. */
  private struck = 0;
  /** The deaths that one death causes. */
  private chained = 0;
  private readonly duel: Duel;
  private readonly layout: Layout;
  private readonly health: number;

  constructor(duel: Duel, layout: Layout) {
    this.duel = duel;
    this.layout = layout;
    this.health = healthBehindDeaths(duel.rules, duel.target);
  }

  /** Reads the fight against the enemy aimed at. One shot makes `kills` of it, and one on its body `bodyShare` of that. */
  read(fight: MeanFight, kills: number, bodyShare: number): void {
    const { layout, duel } = this;
    const { sideEffects: own, extent, attacks, isBeam } = duel.profile;
    const main = attacks[0];
    const { blast, waves, irradiated } = fight.shot.sideEffects;
    fight.meet(0, 0, false);
    const worth = fight.worthOf(STAT.blast);
    const echo = (own.echoShare * irradiated * bodyShare * kills) / (isBeam ? main.pellets : 1);
    const wave = waves * main.damageAt(0) * main.types.total;
    this.struck =
      layout.within(0, own.echoMetres) * lesser(1, echo) +
      layout.within(0, ARROW_BLAST.metres * extent.radiusScale) * killsFrom(blast * worth) +
      this.fading(SHOCKWAVE.metres, wave * worth);
    const onDeath = (own.deathFlat + own.deathShare * this.health) * main.faction;
    this.chained = duel.build.scenario.killStacks
      ? this.fading(own.deathMetres, onDeath * worth)
      : 0;
  }

  /** All the kills of one shot, from those without side effects. A spot has one death a shot at most. */
  addedTo(kills: number, interval: number): number {
    const { length } = this.layout.spots;
    const { deathCooldown } = this.duel.profile.sideEffects;
    const ready = lesser(1, interval / (deathCooldown * kills));
    const chained = lesser(MOST_CHAINED, this.chained * ready);
    const added = (kills + this.struck) / (1 - chained) - kills;
    return added > 0 && kills < length ? kills + aboutLesser(length - kills, added) : kills;
  }

  /** For damage that falls to nothing at `radius`, and takes `lives` at its centre. */
  private fading(radius: number, lives: number): number {
    const { metres } = this.layout.around(0);
    let kills = 0;
    for (let next = 0; next < metres.length && metres[next] < radius; next++)
      kills += killsFrom(lives * (1 - metres[next] / radius));
    return kills;
  }
}
