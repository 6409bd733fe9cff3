import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { contributionsOf, totalsOf } from "#engine/model/effects/effects.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { hitChance } from "../../crowd/hit-chance.ts";
import { type Reach, reachOf } from "../../crowd/reach.ts";
import type { AttackProfile } from "../../hit/attack-profile.ts";
import { prepareAgainst } from "../../hit/duel.ts";
import { addGain, type Gain, splitEarned } from "../../hit/earned.ts";
import type { ElementOrder } from "../../hit/elements.ts";
import { headshotFactor } from "../../hit/formula.ts";
import type { HitProfile } from "../../hit/hit-profile.ts";
import { sourcesOf } from "../../hit/prepare.ts";
import { GROUP_OF } from "../../hit/stat-groups.ts";
import type { Blow } from "../../rules/common/blow.ts";
import type { Arena } from "./arena.ts";
import type { Bonus } from "./bonus.ts";
import type { Stacks } from "./stacks.ts";

/** One attack of a form, with what the simulation needs to land it. */
export class Part {
  readonly attack: AttackProfile;
  readonly blow: Blow;
  reach: Reach = [];
  /** As rolled for the shot being fired. */
  pellets = 0;
  /** The first `statusCount` are the statuses that it can cause, with the running sum of their chances. */
  readonly statuses = new Int32Array(TYPE_COUNT);
  readonly upTo = new Float64Array(TYPE_COUNT);
  statusCount = 0;

  constructor(attack: AttackProfile, arena: Arena) {
    const { radial, name } = attack.base;
    this.attack = attack;
    this.blow = arena.newBlow({ kind: radial ? "explosion" : "direct", name }, attack.types.shares);
    this.loadTypes();
  }

  loadTypes(): void {
    const { types, count, shares, procWeights } = this.attack.types;
    this.blow.load(shares);
    this.statusCount = 0;
    for (let position = 0, chance = 0; position < count; position++) {
      const type = types[position];
      if (procWeights[type] === 0) continue;
      chance += procWeights[type];
      this.statuses[this.statusCount] = type;
      this.upTo[this.statusCount++] = chance;
    }
  }
}

/** A bonus as it works in one form, and the level that the form has loaded. */
interface Held {
  bonus: Bonus;
  gains: Gain[];
  changesTypes: boolean;
  level: number;
}

/** One way to strike, such as a fire mode or a heavy attack: a hit profile that follows the earned stacks. */
export class Form {
  readonly profile: HitProfile;
  readonly totals: Totals;
  readonly parts: Part[];
  hitChance = 1;
  /** What a hit on a head gains from Deadhead and its kind. */
  headshotBonus = 1;
  /** How often it has been loaded, for those who keep figures of their own from it. */
  loads = 0;
  private readonly fixedTotals: Totals;
  private readonly order: ElementOrder;
  private readonly held: Held[];
  private readonly arena: Arena;
  private readonly stacks: Stacks;
  private loadedChanges = -1;
  private loadedExtent = Number.NaN;

  constructor(build: WeaponBuild, swing: Swing, arena: Arena, stacks: Stacks) {
    const { profile, situation, order } = prepareAgainst(build, arena.target, swing);
    const { fixed, earned } = splitEarned(sourcesOf(build), situation);
    this.profile = profile;
    this.order = order;
    this.arena = arena;
    this.stacks = stacks;
    this.fixedTotals = totalsOf(contributionsOf(fixed, situation));
    this.totals = this.fixedTotals.slice();
    this.held = Array.from(earned, (own) => ({
      bonus: stacks.bonusFor(own, profile.burst),
      gains: own.gains,
      changesTypes: own.gains.some(({ stat }) => GROUP_OF[stat] === "types"),
      level: 0,
    }));
    this.parts = Array.from(profile.attacks, (attack) => new Part(attack, arena));
    this.load(true);
  }

  /** The profile with the stacks of this moment. */
  current(): HitProfile {
    if (this.loadedChanges === this.stacks.changes) return this.profile;
    this.loadedChanges = this.stacks.changes;
    const { held } = this;
    let isChanged = false;
    let changesTypes = false;
    for (let next = 0; next < held.length; next++) {
      const own = held[next];
      if (own.level === own.bonus.level) continue;
      own.level = own.bonus.level;
      isChanged = true;
      changesTypes ||= own.changesTypes;
    }
    if (isChanged) this.load(changesTypes);
    return this.profile;
  }

  /** Call it after changing the profile's setup. */
  load(changesTypes = false): void {
    const { profile, totals, parts, held } = this;
    totals.set(this.fixedTotals);
    for (let next = 0; next < held.length; next++) {
      const { gains, level } = held[next];
      for (let at = 0; level > 0 && at < gains.length; at++) addGain(totals, gains[at], level);
    }
    profile.load(totals, totals, this.order);
    for (let next = 0; next < parts.length; next++) {
      const part = parts[next];
      part.blow.multishot = part.attack.hitsInShot;
      if (changesTypes) part.loadTypes();
    }
    this.loads++;
    if (profile.setup.head.kind === "head") this.headshotBonus = headshotFactor(totals);
    this.hitChance = hitChance(profile.extent);
    if (profile.extent.key !== this.loadedExtent) this.loadReach();
  }

  private loadReach(): void {
    const { profile, parts } = this;
    this.loadedExtent = profile.extent.key;
    for (const [index, reach] of reachOf(this.arena.layout, profile).entries())
      parts[index].reach = reach;
  }
}
