import { DAMAGE_TYPES, perType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import type { Random } from "#engine/shared/random.ts";
import type { Layout } from "../../crowd/layout.ts";
import type { Duel } from "../../hit/duel.ts";
import { Blow, type DamageSource } from "../../rules/common/blow.ts";
import {
  type Attacker,
  type Defences,
  type Foe,
  type RuleSet,
  type Surroundings,
  type Ticking,
  tickType,
} from "../../rules/common/rule-set.ts";
import { ARC_ON_HEAD } from "../../rules/current/statuses.ts";
import { type Agenda, Timer, TURNS } from "./agenda.ts";
import type { Dice } from "./dice.ts";
import { GasCloud } from "./gas-cloud.ts";

/** A spot that something has reached, with the enemy in it and the timer of its ticks. */
interface Place {
  foe: Foe;
  timer: Timer;
  /** How many enemies have died here, which tells one from its replacement. */
  deaths: number;
  /** The wave that it came with. */
  wave: number;
}

const pure = (own: number) => perType((type) => type === own);
const TICK_SHARES = DAMAGE_TYPES.map((_, status) => pure(tickType(status)));

/** The enemies of a fight. Each is made when something first reaches its spot, and replaced when it dies. */
export class Arena implements Surroundings {
  readonly target: Target;
  readonly defences: Defences;
  readonly attacker: Attacker;
  readonly layout: Layout;
  readonly isCrowded: boolean;
  readonly tickBlows: Blow[];
  /** Every kind of damage in the fight, each with what it has taken off the enemies. */
  readonly blows: Blow[] = [];
  /** The enemy that the player aims at. */
  readonly aimed: Foe;
  kills = 0;
  /**
   * How often the dead have been replaced. A cloud hits only the waves that were there when it was
   * left: a newcomer stands for an enemy met further on, who would not walk into it.
   */
  wave = 0;
  /** Hits and ticks, on all enemies. */
  instances = 0;
  /** What a tick that lands on a head is multiplied by. */
  headshotBonus = 1;
  onTick: (foe: Foe, type: number, dealt: number) => void = () => {};
  onDeath: (foe: Foe, blow: Blow, onHead: boolean) => void = () => {};

  private readonly rules: RuleSet;
  private readonly agenda: Agenda;
  private readonly arcDice: Random;
  private readonly places: (Place | undefined)[];
  private readonly reached: Place[] = [];
  private readonly fallen: Place[] = [];
  private readonly clouds: GasCloud[] = [];
  private readonly spareClouds: GasCloud[] = [];

  constructor({ rules, target, profile }: Duel, layout: Layout, agenda: Agenda, dice: Dice) {
    this.rules = rules;
    this.target = target;
    this.defences = rules.defences(target, profile);
    this.attacker = profile;
    this.layout = layout;
    this.isCrowded = layout.spots.length > 1;
    this.agenda = agenda;
    this.arcDice = dice.for("arc on head");
    this.tickBlows = Array.from(DAMAGE_TYPES, (type, status) =>
      this.newBlow({ kind: "status", type }, TICK_SHARES[status]),
    );
    this.places = Array.from(layout.spots, () => undefined);
    this.aimed = this.foeAt(0);
  }

  get now(): number {
    return this.agenda.now;
  }

  /** A new kind of damage, of these types' shares or of one type. */
  newBlow(source: DamageSource, shares: Float64Array | number): Blow {
    const blow = new Blow(source, this.defences);
    blow.load(typeof shares === "number" ? pure(shares) : shares);
    this.blows.push(blow);
    return blow;
  }

  reset(): void {
    for (const place of this.reached) {
      place.foe.replace();
      place.wave = 0;
    }
    this.spareClouds.splice(0, Number.POSITIVE_INFINITY, ...this.clouds);
    this.fallen.length = this.kills = this.instances = this.wave = 0;
  }

  /** The enemy in a spot, with its statuses brought up to now. It may be dead. */
  foeAt(spot: number): Foe {
    const { foe } = this.places[spot] ?? this.newPlace(spot);
    // Its own ticks of this instant are on the agenda, and must not run from inside another's.
    foe.advance(foe.nextTickAt > this.now ? this.now : this.now - 1);
    return foe;
  }

  /** Whether the enemy in a spot was already there in this wave. */
  isOfWave(spot: number, wave: number): boolean {
    return (this.places[spot]?.wave ?? 0) <= wave;
  }

  deathsAt(spot: number): number {
    return this.places[spot]?.deaths ?? 0;
  }

  /** Called as a shot or swing starts. If the dead came back at once, one explosion on death could kill for ever. */
  replaceFallen(): void {
    const { fallen } = this;
    if (fallen.length > 0) this.wave++;
    while (fallen.length > 0) {
      const place = fallen.pop() as Place;
      place.foe.replace();
      place.wave = this.wave;
    }
  }

  /** The kills so far, with the share of each living enemy's layers that is gone. */
  get killsWithParts(): number {
    const { overguard, shield, health } = this.defences;
    let parts = 0;
    for (const { foe } of this.reached) {
      if (foe.health > 0)
        parts += 1 - (foe.overguard + foe.shield + foe.health) / (overguard + shield + health);
    }
    return this.kills + parts;
  }

  /** Deals damage that rolls nothing to every living enemy within `metres` of a spot, but for the one in it. Returns how many. */
  splash(spot: number, metres: number, blow: Blow, damage: number, wave = this.wave): number {
    const around = this.layout.around(spot);
    const isArc = blow === this.tickBlows[STAT.electricity];
    let count = 0;
    for (let next = 0; next < around.spots.length && around.metres[next] <= metres; next++) {
      if (!this.isOfWave(around.spots[next], wave)) continue;
      const foe = this.foeAt(around.spots[next]);
      if (foe.health === 0) continue;
      const onHead = isArc && this.arcDice.next() < ARC_ON_HEAD;
      count++;
      foe.hit(blow, onHead ? damage * this.headshotBonus : damage, onHead, 0);
    }
    this.instances += count;
    return count;
  }

  leaveGas(spot: number, gas: Ticking): void {
    const cloud = this.spareClouds.pop() ?? this.newCloud();
    cloud.start(spot, gas);
  }

  wake(foe: Foe): void {
    this.agenda.set((this.places[foe.spot] as Place).timer, foe.nextTickAt);
  }

  ticked(foe: Foe, type: number, dealt: number): void {
    this.instances++;
    this.onTick(foe, type, dealt);
  }

  died(foe: Foe, blow: Blow, onHead: boolean): void {
    this.kills++;
    const place = this.places[foe.spot] as Place;
    place.deaths++;
    this.fallen.push(place);
    this.onDeath(foe, blow, onHead);
  }

  private newCloud(): GasCloud {
    const cloud = new GasCloud(this, this.agenda, this.spareClouds);
    this.clouds.push(cloud);
    return cloud;
  }

  private newPlace(spot: number): Place {
    const foe = this.rules.foe(this, spot);
    const timer = new Timer(TURNS.ticks + spot, () => {
      foe.advance(this.now);
      this.wake(foe);
    });
    const place = { foe, timer, deaths: 0, wave: 0 };
    this.places[spot] = place;
    this.reached.push(place);
    return place;
  }
}
