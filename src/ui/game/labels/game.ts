import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Polarity, SlotKind, WeaponCategory } from "#engine/model/catalogue/types.ts";
import { isCompanion, type Role, type Unit } from "#engine/model/catalogue/units.ts";
import type { Faction } from "#engine/model/effects/conditions.ts";

export const CATEGORY_LABELS: Record<WeaponCategory, MessageDescriptor> = {
  rifle: msg`Rifle`,
  shotgun: msg`Shotgun`,
  pistol: msg`Pistol`,
  melee: msg`Melee`,
  kitgun: msg`Kitgun`,
  zaw: msg`Zaw`,
  amp: msg`Amp`,
  archwing: msg`Archwing`,
  companion: msg`Companion`,
  exalted: msg`Exalted`,
};

export const UNIT_LABELS: Record<Unit["kind"], MessageDescriptor> = {
  frame: msg`Warframe`,
  necramech: msg`Necramech`,
  archwing: msg`Archwing`,
  sentinel: msg`Sentinel`,
  beast: msg`Beast`,
  moa: msg`MOA`,
  hound: msg`Hound`,
};

export function unitIcon(unit: Unit): string {
  if (isCompanion(unit)) return "companion";
  return unit.kind === "archwing" ? "archwing" : "tenno";
}

export const ROLE_LABELS: Record<Role, MessageDescriptor> = {
  dps: msg({ message: "DPS", context: "role" }),
  tactics: msg`Tactics`,
  tank: msg`Tank`,
  support: msg`Support`,
  control: msg`Control`,
};

export const FACTION_LABELS: Record<Faction, MessageDescriptor> = {
  grineer: msg`Grineer`,
  corpus: msg`Corpus`,
  infested: msg`Infested`,
  orokin: msg`Orokin`,
  murmur: msg`Murmur`,
  sentient: msg`Sentient`,
};

export const POLARITY_LABELS: Record<Polarity, MessageDescriptor> = {
  madurai: msg`Madurai`,
  naramon: msg`Naramon`,
  vazarin: msg`Vazarin`,
  zenurik: msg`Zenurik`,
  unairu: msg`Unairu`,
  penjaga: msg`Penjaga`,
  umbra: msg`Umbra`,
  omni: msg`Omni`,
};

export const SLOT_LABELS: Record<SlotKind, MessageDescriptor> = {
  mod: msg`Mod`,
  exilus: msg`Exilus`,
  stance: msg`Stance`,
  aura: msg`Aura`,
  primaryArcane: msg`Primary arcane`,
  secondaryArcane: msg`Secondary arcane`,
  meleeArcane: msg`Melee arcane`,
  kitgunArcane: msg`Kitgun arcane`,
  zawArcane: msg`Zaw arcane`,
  ampArcane: msg`Amp arcane`,
  operatorArcane: msg`Operator arcane`,
  frameArcane: msg`Warframe arcane`,
  shard: msg`Archon shard`,
};

/** The game's hidden tags. Any other tag is the name of a class or a weapon. */
export const TAG_LABELS: Record<string, MessageDescriptor> = {
  PRIMARY: msg`primary weapons`,
  GUN: msg`guns`,
  MELEE: msg`melee weapons`,
  AMP: msg`amps`,
  ZAW: msg`zaws`,
  WARFRAME: msg`Warframes`,
  COMPANION: msg`companions`,
  ROBOTIC: msg`robotic companions`,
  BEAST: msg`beasts`,
  PREDASITE: msg`Predasites`,
  VULPAPHYLA: msg`Vulpaphylas`,
  AURA: msg`Warframes`,
  MODULAR_GUN: msg`kitguns`,
  POWER_WEAPON: msg`exalted weapons`,
  POWER_WEAPON_LITE: msg`ability weapons`,
  SENTINEL_WEAPON: msg`companion weapons`,
  HOUND_WEAPON: msg`Hound weapons`,
  SEMI_AUTO: msg`weapons that are semi-automatic in every mode`,
  BEAM: msg`beam weapons`,
  PROJECTILE: msg`projectile weapons`,
  AOE: msg`explosive weapons`,
  IMPACTEXPLODE: msg`weapons that explode on impact`,
  SINGLESHOT: msg`single-shot weapons`,
  THROWN: msg`thrown weapons`,
  CROSSBOW: msg`crossbows`,
  CRPBOW: msg`this kind of bow`,
  GRNBOW: msg`this kind of bow`,
  INFBOW: msg`this kind of bow`,
  OMICRUS: msg`this kind of bow`,
  SYNDICATEMODBLOCKED: msg`this variant`,
  ASSAULT_AMMO: msg`weapons that use rifle ammo`,
  SNIPER_AMMO: msg`weapons that use sniper ammo`,
  MAGAZINE_6: msg`weapons with a base magazine of 6 or more`,
};
