/** One form of a weapon, fired without end at a crowd of one kind of enemy: what each shot brings about. */

import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import { hitChance } from "../crowd/hit-chance.ts";
import type { Layout } from "../crowd/layout.ts";
import type { Duel } from "../hit/duel.ts";
import { EVENT, noEvents, OF_TYPE } from "./events.ts";
import { type Group, groupsOf } from "./groups.ts";
import { type Luck, readLuck } from "./luck.ts";
import { MeanFight } from "./mean-fight.ts";
import { MeanInfluence } from "./mean-influence.ts";
import { fromNone } from "./mean-stacks.ts";
import type { Rhythm } from "./pace.ts";
import { MeanShots, wholeShotsFor } from "./shots-to-kill.ts";
import { SideKills } from "./side-kills.ts";
import { Splash } from "./splash.ts";

/** How exactly the kill of the enemy aimed at is found, and that of any other. */
const CLOSE = { aimed: 0.02, others: 0.06 };
const LIFE_STEPS = 3;

export class MeanCrowd {
  /** The events of one shot. */
  readonly events = noEvents();
  enemiesHit = 1;
  readonly fight: MeanFight;
  readonly influence: MeanInfluence;
  private readonly duel: Duel;
  private readonly layout: Layout;
  private readonly splash: Splash;
  private readonly sideKills: SideKills;
  /** By the profile's reach. The crowds of one form share it. */
  private readonly knownGroups: Map<number, Group[]>;
  private readonly meanShots: MeanShots[] = [];
  private readonly luck: Luck = { headChance: 0, head: 1, body: 1, variance: 0 };
  /** For each spot, the kills of one shot without splash. */
  private readonly ownKills: Float64Array;

  constructor(duel: Duel, layout: Layout, knownGroups: Map<number, Group[]>) {
    this.duel = duel;
    this.layout = layout;
    this.knownGroups = knownGroups;
    this.fight = new MeanFight(duel);
    this.splash = new Splash(layout);
    this.influence = new MeanInfluence(this.fight, layout);
    this.sideKills = new SideKills(duel, layout);
    this.ownKills = new Float64Array(layout.spots.length);
  }

  /** Reads the profile as it is loaded now. */
  update(rhythm: Rhythm): void {
    const { events, splash, influence } = this;
    const groups = this.groups();
    events.fill(0);
    events[EVENT.shot] = 1;
    splash.clear();
    influence.clear();
    this.enemiesHit = 0;
    for (let index = 0; index < groups.length; index++)
      this.fightGroup(groups[index], index, rhythm);
    if (splash.isAny) splash.land(groups, this.fight, this.ownKills);
    else splash.skip();
    events[EVENT.kill] += splash.kills;
    if (influence.isAny) events[EVENT.kill] += influence.addedKills(events[EVENT.kill]);
    if (this.hasSideKills)
      events[EVENT.kill] = this.sideKills.addedTo(events[EVENT.kill], rhythm.interval);
  }

  private get hasSideKills(): boolean {
    return this.duel.profile.sideEffects.isAny && this.layout.spots.length > 1;
  }

  /** Whether splash has shortened lives by much more or less than the last pass took it to. */
  isUnsettled(share: number): boolean {
    return this.splash.change > share;
  }

  /** The kills of one shot in the spot that has most. */
  get mostKills(): number {
    return Math.max(this.ownKills[0], this.splash.mostKills);
  }

  /** Whether most kills keep the pace of one spot, instead of coming at random from many. */
  get killsEvenly(): boolean {
    return this.mostKills * this.killsTogether > this.events[EVENT.kill] / 2;
  }

  /** How many kills come at once, where splash makes them. */
  get killsTogether(): number {
    const { kills, together } = this.splash;
    return kills > 0 ? 1 + ((together - 1) * kills) / this.events[EVENT.kill] : 1;
  }

  private groups(): Group[] {
    const { profile } = this.duel;
    const key = this.layout.spots.length === 1 ? 0 : profile.extent.key;
    const known = this.knownGroups.get(key);
    if (known) return known;
    const groups = groupsOf(this.layout, profile);
    this.knownGroups.set(key, groups);
    return groups;
  }

  private fightGroup(group: Group, index: number, rhythm: Rhythm): void {
    const { fight, events, luck, ownKills } = this;
    const { shot } = fight;
    const { spots, strengths } = group;
    this.meanShots[index] ??= new MeanShots();
    const meanShots = this.meanShots[index];
    const chance = hitChance(this.duel.profile.extent);
    for (let attack = 0; attack < shot.attacks.length; attack++)
      shot.attacks[attack].land(
        group.landed[attack],
        chance,
        this.repeatsOf(attack, rhythm, index === 0),
      );
    // A beam starts its ramp again when the enemy aimed at dies, whoever else it reaches.
    shot.pace.follow(
      rhythm,
      index === 0 ? undefined : this.meanShots[0].count * this.splash.lifeShare,
    );
    if (shot.sideEffects.dependsOnLife) this.settleLife(meanShots);
    fight.update();
    meanShots.find(fight, index === 0 ? CLOSE.aimed : CLOSE.others);
    const { count, slope } = meanShots;
    readLuck(shot, fight.foe, luck);

    let kills = 0;
    for (let member = 0; member < spots.length; member++) {
      const life = spots.length === 1 ? count : count * strengths[member] ** (-1 / slope);
      kills += ownKills[spots[member]] =
        1 / Math.max(wholeShotsFor(life, luck), this.shotsPastGate(life));
    }
    events[EVENT.kill] += kills;
    events[EVENT.headshotKill] += kills * luck.headChance * this.headshotWeight(count);
    this.enemiesHit += spots.length;

    // The hit that kills causes no status, and the pellets behind it hit nothing.
    const lastHit = (0.5 * (1 + luck.variance)) / Math.max(1, shot.hits);
    const survived = (count * count) / (count + lastHit + (lastHit * lastHit) / count);
    this.countHits(group, lesser(spots.length, (count + lastHit) * kills), survived * kills);
    if (this.influence.isAny) this.influence.collect(survived, survived * kills);
    if (this.layout.spots.length > 1)
      this.splash.emit(index, fight, survived, spots.length / kills, slope);
    if (index === 0 && this.hasSideKills) this.sideKills.read(fight, kills, luck.body);
  }

  /** A longer life meets more of a side effect, which shortens it. Each step goes halfway, so as not to swing. */
  private settleLife(meanShots: MeanShots): void {
    const { fight } = this;
    const { sideEffects } = fight.shot;
    for (let step = 0, life = meanShots.count; step < LIFE_STEPS; step++) {
      sideEffects.lifeShots = life;
      fight.update();
      meanShots.find(fight, CLOSE.others);
      sideEffects.lifeShots = life =
        step === 0 ? meanShots.count : Math.sqrt(life * meanShots.count);
    }
  }

  /** How often an attack hits an enemy in all. A cloud ends with the enemies that it was left among. */
  private repeatsOf(attack: number, { interval }: Rhythm, isAimed: boolean): number {
    const { profile } = this.duel;
    const { repeats } = profile.attacks[attack].base;
    if (!repeats) return 1;
    const { count, onHead, seconds, delay, replaces } = repeats;
    const onHeads = onHead && profile.setup.headshotChance * (onHead - count);
    const all = count + onHeads + profile.extraRepeats;
    const most = replaces ? lesser(all, Math.max(1, (interval - delay) / seconds + 1)) : all;
    const atOnce = Number(delay === 0);
    const left = Math.max(1, this.meanShots[0].count + 0.5) * interval;
    // An enemy that only this attack hurts waits for it.
    const waits = Math.max(isAimed ? 0.2 : 0, 1 - delay / (left - interval / 2));
    return (
      atOnce +
      waits * fromNone(most - atOnce, Math.max(1 - atOnce, (left - delay) / (seconds || 1e-3)))
    );
  }

  /** However strong the shot, one on the body stops at the shield gate, unless what passes is enough. */
  private shotsPastGate(life: number): number {
    const { shield, gate } = this.duel.defences;
    if (shield === 0 || gate.seconds === 0) return 0;
    const through = (gate.share + this.fight.passingShare) / life;
    const held = (1 - this.luck.headChance) / (1 + through ** 3);
    return 1 + held * Math.max(1, gate.seconds / this.duel.profile.interval + 0.5);
  }

  /** How much likelier than its chance a headshot is to be the killing blow. A tick is no headshot. */
  private headshotWeight(life: number): number {
    const { head } = this.luck;
    const ofOneShot = 1 / (1 + (2 * life) ** 2);
    return (ofOneShot + (1 - ofOneShot) * head) * atLeastZero(1 - this.fight.tickShare);
  }

  /** `landed` and `survived` are the enemies that one shot hits, and that live through it. */
  private countHits({ pierced }: Group, landed: number, survived: number): void {
    const { events } = this;
    const { attacks, procs, types, typeCount } = this.fight.shot;
    const ofKills = atLeastZero(1 - survived / landed);
    for (let index = 0; index < attacks.length; index++) {
      const { hits, critChance, headChance, attack } = attacks[index];
      const all = hits * landed;
      const plain = attacks[index].plainChance;
      events[EVENT.hit] += all;
      events[EVENT.critical] += all * critChance;
      events[EVENT.nonCritical] += all * plain;
      events[EVENT.noCritOrStatus] +=
        all * plain * (ofKills + (1 - ofKills) * attacks[index].noStatusChance);
      events[EVENT.headshot] += all * headChance;
      if (!attack.base.radial) events[EVENT.direct] += all;
      if (!attack.base.radial) events[EVENT.aimedHit] += all * attacks[index].aimedPellets;
      if (index === 0) events[EVENT.punchThrough] += hits * pierced;
    }
    for (let position = 0; position < typeCount; position++) {
      const type = types[position];
      events[OF_TYPE + type] += procs[type] * survived;
      events[EVENT.status] += procs[type] * survived;
    }
  }
}
