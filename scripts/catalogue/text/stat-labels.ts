/** What a number and the words after it mean on a card. */
import { AGAINST, type Condition } from "#engine/model/effects/conditions.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import type { Stat } from "#engine/model/effects/stats.ts";

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

/** Keyed by the unit and the label: the same words can mean a share or an amount. */
export const STAT_LABELS: Record<string, Stat[]> = {
  ...Object.fromEntries(
    DAMAGE_TYPES.flatMap((type) => [
      [`% ${capitalised(type)}`, [type]],
      [`% ${capitalised(type)} Damage`, [type]],
    ]),
  ),
  "% Damage": ["damage"],
  "% Melee Damage": ["damage"],
  "% Primary Weapon Damage": ["damage"],
  "% Direct Damage per Status Type affecting the target": ["damagePerStatus"],
  "% Melee Damage per Status Type affecting the target": ["damagePerStatus"],
  "% Damage on first shot in Magazine": ["firstShotDamage"],
  "% Headshot Damage": ["headshotDamage"],
  "% to Headshot Multiplier": ["headshotDamage"],
  "% Bodyshot Damage": ["bodyDamage"],
  "% Weak Point Damage": ["weakPointDamage"],
  "% Critical Chance": ["critChance"],
  "% Critical Chance stacks with Combo Multiplier": ["critChancePerCombo"],
  "% Critical Chance on Weakpoint Hits": ["weakPointCritChance"],
  "% Critical Damage": ["critDamage"],
  "% Critical Chance and Damage": ["critChance", "critDamage"],
  "% Status Chance": ["statusChance"],
  "% Status Chance per Combo Multiplier": ["statusChancePerCombo"],
  "% Status Duration": ["statusDuration"],
  "% Status Damage": ["statusDamage"],
  "% Gas Damage and Status Chance": ["gas", "statusChance"],
  "% Viral and Magnetic Damage and Status Chance": ["viral", "magnetic", "statusChance"],
  "% Multishot": ["multishot"],
  "% Fire Rate": ["fireRate"],
  "% Fire/Charge Rate": ["fireRate"],
  "% Charge Rate": ["chargeRate"],
  "% Attack Speed": ["attackSpeed"],
  "% Magazine Capacity": ["magazine"],
  " Magazine Capacity": ["flatMagazine"],
  "% Reload Speed": ["reloadSpeed"],
  "% Ammo Efficiency": ["ammoEfficiency"],
  "% Amp Ammo Efficiency": ["ammoEfficiency"],
  "% Ammo Maximum": ["maxAmmo"],
  "% Magazine Reloaded/s when Holstered": ["holsteredReload"],
  " Punch Through": ["punchThrough"],
  "% Zoom": ["zoom"],
  "% Weapon Recoil": ["recoil"],
  "% Accuracy": ["accuracy"],
  "% Projectile Speed": ["projectileSpeed"],
  "% Blast Range": ["blastRadius"],
  "m Beam Range": ["beamRange"],
  "% Beam Range": ["weaponRange"],
  "% Range": ["weaponRange"],
  " Range": ["range"],
  " Melee Range": ["range"],
  " Initial Combo": ["initialCombo"],
  "s Combo Duration": ["comboSeconds"],
  "% Combo Duration": ["comboDuration"],
  "% Combo Count Chance": ["comboChance"],
  "% Additional Combo Count Chance": ["comboChance"],
  "% Heavy Attack Wind Up Speed": ["windUpSpeed"],
  "% Heavy Attack Efficiency": ["heavyEfficiency"],
  "% Finisher Damage": ["finisherDamage"],
  "% Life Steal": ["lifeSteal"],
};

/** Words after a label that say when it applies. */
export const QUALIFIERS: Record<string, Condition> = {
  "when Aiming": "aiming",
  "while Aim Gliding": "slidingOrGliding",
  "when Sliding": "slidingOrGliding",
  "while Airborne": "airborne",
  "while Invisible": "invisible",
  "on Lifted enemies": "targetLifted",
  "on Heavy Attack": "heavyAttack",
  "for Slide Attack": "slideAttack",
};

/** Under these conditions the bonus counts twice. */
export const DOUBLERS: Record<string, Condition> = {
  "(x2 for Bows)": "bow",
  "(x2 for Heavy Attacks)": "heavyAttack",
};

export const FACTION_LABELS: Record<string, Condition> = {
  Grineer: AGAINST.grineer,
  Corpus: AGAINST.corpus,
  Infested: AGAINST.infested,
  Orokin: AGAINST.orokin,
  Murmur: AGAINST.murmur,
  Sentients: AGAINST.sentient,
};

/** The line that opens a conditional bonus, in lower case and without its colon. */
export const TRIGGERS: Record<string, Condition> = {
  "on kill": "onKill",
  "on melee kill": "onKill",
  "on hit": "onHit",
  "on critical hit": "onCriticalHit",
  "on headshot": "onHeadshot",
  "on headshot kill": "onHeadshotKill",
  "on precision headshot kill": "onHeadshotKill",
  "on pistol headshot kill": "onHeadshotKill",
  "on weak point hit": "onWeakPointHit",
  "on weak point hits with primary fire": "onWeakPointHit",
  "on weak point kill": "onWeakPointKill",
  "on reload": "onReload",
  "on reload from empty": "onReloadFromEmpty",
  "on ability cast": "onAbilityCast",
  "on operator ability": "onAbilityCast",
  "on equip": "onEquip",
  "on roll": "onDodge",
  "on wall latch": "onWallLatch",
  "on void sling": "onVoidSling",
  "on energy depleted": "onEnergySpent",
  "on status effect": "onStatusEffect",
  "on heat status effect": "onHeatStatus",
  "on cold status effect": "onColdStatus",
  "on electricity status effect": "onElectricityStatus",
  "on toxin status effect": "onToxinStatus",
  "on primary weapon kill": "onOtherWeaponKill",
  "on shotgun kill within 5m of target": "onCloseKill",
  "while overshields active": "overshields",
};

/** A frame arcane says which weapons it helps. Each entry is the tag such a weapon has. */
export const WEAPON_PHRASES: Record<string, string> = {
  " to Primary Weapons (Excludes Shotguns)": "Rifle",
  " to Primary and Secondary weapons": "GUN",
  " to Primary Weapons": "PRIMARY",
  " to Sniper Rifles": "Sniper",
  " to Shotguns": "Shotgun",
  " to Pistols": "Pistol",
  " on Secondary Weapon": "Pistol",
  " to Melee Weapons": "Melee",
  " to Amps": "AMP",
};
