/** The parts of kitguns, zaws and amps. */
import type { FireMode, MeleeStats, TriggerType } from "./types.ts";

export interface Part {
  /** Its name in links. */
  id: string;
  name: string;
}

interface Odds {
  critChance: number;
  statusChance: number;
}

export interface Chamber extends Part {
  defaultGrip: string;
  magazines: number[];
  /** Rounds a second with Pax Charge: as a primary, then as a secondary. */
  rechargeRates: number[];
}

export interface KitgunGrip extends Part {
  slot: "primary" | "secondary";
}

export interface Loader extends Part, Odds {
  critMultiplier: number;
  /** A position in the chamber's `magazines`. */
  magazineTier: number;
  reloadSeconds: number;
}

/** The figures of a chamber with a grip, before the loader is added. */
interface KitgunForm {
  chamber: string;
  grip: string;
  modPool: "pistol" | "rifle" | "shotgun";
  maxAmmo: number;
  modes: FireMode[];
  uncounted: string[];
}

export interface Strike extends Part, Odds {
  damage: number[];
  speed: number;
  critMultiplier: number;
  /** Plague strikes spread a grip's and link's damage evenly over their types. */
  evenSplit: boolean;
  oneHandedStance: string;
  twoHandedStance: string;
  oneHandedRange: number;
  twoHandedRange: number;
  twoHandedMultiplier: number;
}

export interface ZawGrip extends Part {
  twoHanded: boolean;
  damage: number;
  speed: number;
}

export interface Link extends Part, Odds {
  damage: number;
  speed: number;
}

/** A prism or a scaffold. */
export interface Emitter extends Part, Odds {
  voidDamage: number;
  critMultiplier: number;
  fireRate: number;
  energyPerShot: number;
  trigger: TriggerType;
}

export interface Brace extends Part, Odds {
  energyPool: number;
  rechargeDelay: number;
  rechargeRate: number;
}

export interface Parts {
  chambers: Chamber[];
  kitgunGrips: KitgunGrip[];
  loaders: Loader[];
  kitgunForms: KitgunForm[];
  strikes: Strike[];
  /** A Zaw strikes as the weapons of its stance class do. */
  zawClasses: { stance: string; melee: MeleeStats }[];
  zawGrips: ZawGrip[];
  links: Link[];
  prisms: Emitter[];
  scaffolds: Emitter[];
  braces: Brace[];
}
