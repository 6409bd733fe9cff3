import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { RivenClass } from "#engine/model/catalogue/rivens.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { type Riven, rivenName } from "#engine/rivens/card/riven.ts";
import type { GameData } from "../data/load.ts";
import { CATEGORY_LABELS } from "./game.ts";

/** Stats as the game's riven cards word them, which differs from the builder's labels. */
const RIVEN_STAT_LABELS: Record<string, MessageDescriptor> = {
  criticalChance: msg({ message: "Critical Chance", context: "riven stat" }),
  criticalDamage: msg({ message: "Critical Damage", context: "riven stat" }),
  statusChance: msg({ message: "Status Chance", context: "riven stat" }),
  statusDuration: msg({ message: "Status Duration", context: "riven stat" }),
  heat: msg({ message: "Heat", context: "riven stat" }),
  cold: msg({ message: "Cold", context: "riven stat" }),
  toxin: msg({ message: "Toxin", context: "riven stat" }),
  electricity: msg({ message: "Electricity", context: "riven stat" }),
  impact: msg({ message: "Impact", context: "riven stat" }),
  puncture: msg({ message: "Puncture", context: "riven stat" }),
  slash: msg({ message: "Slash", context: "riven stat" }),
  vsGrineer: msg({ message: "Damage to Grineer", context: "riven stat" }),
  vsInfested: msg({ message: "Damage to Infested", context: "riven stat" }),
  vsCorpus: msg({ message: "Damage to Corpus", context: "riven stat" }),
  damage: msg({ message: "Damage", context: "riven stat" }),
  multishot: msg({ message: "Multishot", context: "riven stat" }),
  fireRate: msg({ message: "Fire Rate", context: "riven stat" }),
  magazine: msg({ message: "Magazine Capacity", context: "riven stat" }),
  reloadSpeed: msg({ message: "Reload Speed", context: "riven stat" }),
  ammoMax: msg({ message: "Ammo Maximum", context: "riven stat" }),
  punchThrough: msg({ message: "Punch Through", context: "riven stat" }),
  zoom: msg({ message: "Zoom", context: "riven stat" }),
  projectileSpeed: msg({ message: "Projectile Speed", context: "riven stat" }),
  recoil: msg({ message: "Weapon Recoil", context: "riven stat" }),
  meleeDamage: msg({ message: "Melee Damage", context: "riven stat" }),
  range: msg({ message: "Range", context: "riven stat" }),
  attackSpeed: msg({ message: "Attack Speed", context: "riven stat" }),
  initialCombo: msg({ message: "Initial Combo", context: "riven stat" }),
  heavyEfficiency: msg({ message: "Heavy Attack Efficiency", context: "riven stat" }),
  comboDuration: msg({ message: "Combo Duration", context: "riven stat" }),
  slideCritChance: msg({ message: "Critical Chance for Slide Attack", context: "riven stat" }),
  finisherDamage: msg({ message: "Finisher Damage", context: "riven stat" }),
  extraComboChance: msg({ message: "Additional Combo Count Chance", context: "riven stat" }),
  comboGainChance: msg({ message: "Chance to Gain Combo Count", context: "riven stat" }),
  blast: msg({ message: "Blast", context: "riven stat" }),
  corrosive: msg({ message: "Corrosive", context: "riven stat" }),
  gas: msg({ message: "Gas", context: "riven stat" }),
  magnetic: msg({ message: "Magnetic", context: "riven stat" }),
  radiation: msg({ message: "Radiation", context: "riven stat" }),
  viral: msg({ message: "Viral", context: "riven stat" }),
  vsOrokin: msg({ message: "Damage to Orokin", context: "riven stat" }),
  vsScaldra: msg({ message: "Damage to Scaldra", context: "riven stat" }),
  vsTechrot: msg({ message: "Damage to Techrot", context: "riven stat" }),
  statusDamage: msg({ message: "Status Damage", context: "riven stat" }),
  weakPointDamage: msg({ message: "Weak Point Damage", context: "riven stat" }),
  weakPointCritChance: msg({ message: "Weak Point Critical Chance", context: "riven stat" }),
  ammoEfficiency: msg({ message: "Ammo Efficiency", context: "riven stat" }),
  holsteredReload: msg({ message: "Magazine Reloaded/s when Holstered", context: "riven stat" }),
  heavyAttackDamage: msg({ message: "Melee Damage on Heavy Attack", context: "riven stat" }),
  heavyWindUp: msg({ message: "Heavy Attack Wind Up Speed", context: "riven stat" }),
  slamDamage: msg({ message: "Slam Attack Damage", context: "riven stat" }),
  parryAngle: msg({ message: "Parry Angle", context: "riven stat" }),
};

export const rivenStatLabel = (id: string) =>
  id in RIVEN_STAT_LABELS ? i18n._(RIVEN_STAT_LABELS[id]) : id;

export const rivenClassLabel = (rivenClass: RivenClass) =>
  i18n._(rivenClass === "archgun" ? msg`Arch-gun` : CATEGORY_LABELS[rivenClass]);

/** For example, "Soma Crita-acrican". */
export const rivenTitle = ({ catalogue, names }: GameData, riven: Riven) =>
  `${names.item(riven.family)} ${rivenName(catalogue.rivens, riven)}`;

/** Tells apart a kitgun's two variants, which have the same name. */
export const kitgunSlotLabel = ({ tags }: Weapon) =>
  i18n._(tags.includes("PRIMARY") ? msg`Primary` : msg`Secondary`);
