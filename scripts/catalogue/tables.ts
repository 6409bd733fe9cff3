/** Our fact tables in data/, which hold what @wfcd/items lacks. */
import { readFileSync } from "node:fs";
import type { Enemy, EnemyFaction } from "#engine/model/catalogue/enemies.ts";
import type {
  Brace,
  Chamber,
  Emitter,
  KitgunGrip,
  Link,
  Loader,
  Strike,
  ZawGrip,
} from "#engine/model/catalogue/parts.ts";
import type {
  Attack,
  Buff,
  BuffEffect,
  FireMode,
  Gauge,
  StanceCombo,
  TriggerType,
} from "#engine/model/catalogue/types.ts";
import type { DamageByType, DamageType } from "#engine/model/effects/damage-types.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import type { UnitStat } from "#engine/model/effects/unit-stats.ts";
import type { EffectRow, TriggerRow } from "./effect-rows.ts";
import type { RawAttack, RawMod } from "./package.ts";

export const tablePath = (name: string) => new URL(`../../data/${name}.json`, import.meta.url);

export const readTable = <Table>(name: string): Table =>
  JSON.parse(readFileSync(tablePath(name), "utf8"));

export interface AttackRow {
  trigger?: TriggerType;
  /** It fires with the named attack and is no mode of its own. */
  partOf?: string;
  pellets?: number;
  burst?: number;
  burstDelay?: number;
  ammoPerShot?: number;
  punchThrough?: number;
  forcedProcs?: DamageType[];
  // These replace the package's figures.
  damage?: DamageByType;
  critChance?: number;
  critMultiplier?: number;
  statusChance?: number;
  chargeSeconds?: number;
  // An arch-gun's figures on foot.
  groundDamage?: DamageByType;
  groundCritMultiplier?: number;
  /** The package's damage is the sum of all pellets. */
  damageIsPerShot?: boolean;
  conditionOverload?: Attack["conditionOverload"];
  conditionOverloadBase?: number;
  noHeadBonus?: boolean;
  /** A projectile's own hit, which the package lists with the radius of its explosion. */
  direct?: boolean;
  /** For an attack whose name does not say so. */
  onlyOnHeadshot?: boolean;
  /** A reload throws it, after one shot of the first mode or after its whole magazine. */
  thrownByReload?: "partial" | "empty";
  /** Its listed fire rate is that of another attack, or it is one of several that fire together. */
  approximate?: boolean;
  /** No source has this attack, so its trigger, pellets and link are inferred. */
  unconfirmed?: boolean;
}

export interface WeaponRow {
  /** The mod classes it accepts, the narrowest last. */
  takes: string[];
  family?: string;
  rivenClass?: string;
  tags?: string[];
  tagsWithoutGenesis?: string[];
  /** In ammo, where the package counts shots. */
  magazine?: number;
  maxAmmo?: number;
  incarnonRounds?: number;
  groundReload?: number;
  battery?: { roundsPerSecond: number; delayWhenEmpty: number };
  sniperComboMin?: number;
  topZoom?: Record<string, number>;
  attacks?: Record<string, AttackRow>;
  missingAttacks?: RawAttack[];
}

interface IncarnonRow {
  rounds?: number;
  transformSeconds?: number;
  gauge?: Pick<Gauge, "chargedBy" | "count">;
  formEffects?: EffectRow[];
  tiers: { name: string; effects: EffectRow[]; incomplete?: boolean; brokenInGame?: boolean }[][];
}

export interface LinkKeys {
  /** Key to uniqueName. */
  mods: Record<string, string>;
  weapons: Record<string, string>;
}

type PartRow<Part> = Part & { uniqueName: string };

type KitgunModeRow = Pick<FireMode, "name" | "trigger" | "fireRate" | "ammoPerShot"> & {
  attacks: (Omit<Partial<Attack>, "damage"> & { name: string; damage: DamageByType })[];
};

/** Each hit is its multiplier, then the status effects that it forces. */
type ComboRow = Omit<StanceCombo, "hits"> & { hits: [number, ...DamageType[]][] };

export type EnemyRow = Partial<Enemy> &
  Pick<Enemy, "id" | "name" | "faction"> & {
    resistance?: number;
    zhHans?: string;
    zhHant?: string;
  };

export const readLinkKeys = () => readTable<LinkKeys>("link-keys");

export const tables = {
  weapons: readTable<{ weapons: Record<string, WeaponRow> }>("weapons").weapons,
  pinpoint: readTable<{ weapons: string[] }>("pinpoint").weapons,
  incarnon: readTable<{ weapons: Record<string, IncarnonRow> }>("incarnon").weapons,
  mods: readTable<{
    families: string[][];
    pveDespitePvpPath: string[];
    notInGame: string[];
    notAsPrinted: string[];
    neverRefreshed: string[];
    unrounded: Record<string, { printed: number; exact: number }>;
    reworded: { names: string[]; while: string; ranks: string[] }[];
    missingFromPackage: RawMod[];
    decay: Record<NonNullable<Trigger["decay"]>, string[]>;
    limits: Record<string, { needs?: string[]; notWith?: string[]; doubtfulWith?: string[] }>;
  }>("mods"),
  stances: readTable<{
    stances: Record<string, { combos: ComboRow[] }>;
    builtIn: { weapons: string[]; combos: ComboRow[] }[];
  }>("stances"),
  modular: readTable<{
    chambers: PartRow<Chamber>[];
    kitgunGrips: PartRow<KitgunGrip>[];
    loaders: PartRow<Loader>[];
    kitgunForms: ({
      chamber: string;
      grip: string;
      modPool: "pistol" | "rifle" | "shotgun";
      maxAmmo: number;
      modes: KitgunModeRow[];
    } & Pick<Attack, "critChance" | "critMultiplier" | "statusChance">)[];
    strikes: PartRow<Omit<Strike, "damage"> & { damage: DamageByType }>[];
    zawGrips: PartRow<ZawGrip>[];
    links: PartRow<Link>[];
    prisms: PartRow<Emitter>[];
    scaffolds: PartRow<Emitter>[];
    braces: PartRow<Brace>[];
  }>("modular"),
  buffs: readTable<{
    buffs: (Omit<Buff, "effects" | "unitEffects" | "owner" | "dated"> & {
      owner?: string;
      dated?: boolean;
      trigger?: TriggerRow;
      unitEffects?: (Partial<BuffEffect<UnitStat>> & Pick<BuffEffect<UnitStat>, "stat">)[];
      effects: (Partial<BuffEffect> & Pick<BuffEffect, "stat">)[];
    })[];
    arcanes: Record<string, string>;
    bonusElements: Record<string, DamageType>;
  }>("buffs"),
  enemies: readTable<{
    factions: Record<string, Omit<EnemyFaction, "id" | "modifiers"> & { modifiers: DamageByType }>;
    materials: Record<string, DamageByType>;
    enemies: EnemyRow[];
    classicEnemies: EnemyRow[];
    models: EnemyRow[];
  }>("enemies"),
  oldLinks: readTable<{
    weapons: Record<string, { weapon: string; onFoot?: boolean; unknownForm?: boolean }>;
    modes: Record<string, { name: string; attack: string }[]>;
  }>("old-links"),
  chinaServer: readTable<{ names: Record<string, string> }>("china-server-names"),
  terms: readTable<{ terms: Record<string, string> }>("terms").terms,
};

export const combosOfRows = (rows: readonly ComboRow[] = []): StanceCombo[] =>
  rows.map((row) => ({
    ...row,
    hits: row.hits.map(([multiplier, ...forcedProcs]) => ({ multiplier, forcedProcs })),
  }));
