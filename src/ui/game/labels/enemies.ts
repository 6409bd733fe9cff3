import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Layers } from "#engine/combat/rules/common/rule-set.ts";
import type { TARGET_PRESETS } from "#engine/combat/rules/rule-sets.ts";
import type { UncountedDefence } from "#engine/model/catalogue/enemies.ts";
import type { Crowd, FightKind } from "#engine/model/enemies/fight.ts";
import type { CustomFigure } from "#engine/model/enemies/target.ts";

export const LAYER_LABELS: Record<keyof Layers, MessageDescriptor> = {
  overguard: msg`Overguard`,
  shield: msg`Shield`,
  health: msg`Health`,
  armor: msg`Armour`,
};

export const CUSTOM_FIGURE_LABELS: Record<CustomFigure, MessageDescriptor> = {
  ...LAYER_LABELS,
  baseLevel: msg`Base level`,
  head: msg`Head multiplier`,
};

export const PRESET_LABELS: Record<keyof typeof TARGET_PRESETS, MessageDescriptor> = {
  grineer: msg`Grineer`,
  corpus: msg`Corpus`,
  infested: msg`Infested`,
  orokin: msg`Orokin`,
  eidolon: msg`Eidolon`,
  orb: msg`Orb`,
  tenno: msg`Tenno`,
};

export const ENEMY_FACTION_LABELS: Record<string, MessageDescriptor> = {
  Grineer: msg`Grineer`,
  KuvaGrineer: msg`Kuva Grineer`,
  Corpus: msg`Corpus`,
  CorpusAmalgam: msg`Corpus Amalgam`,
  Infested: msg`Infested`,
  InfestedDeimos: msg`Infested Deimos`,
  Orokin: msg`Orokin`,
  Sentient: msg`Sentient`,
  Narmer: msg`Narmer`,
  Murmur: msg`Murmur`,
  Zariman: msg`Zariman`,
  Scaldra: msg`Scaldra`,
  Techrot: msg`Techrot`,
  Anarchs: msg`Anarchs`,
  Neutral: msg`No faction`,
};

export const MODEL_LABELS: Record<string, MessageDescriptor> = {
  eidolon: msg`Eidolon`,
  "eidolon-unarmored": msg`Eidolon, unarmoured`,
  "eidolon-shield": msg`Eidolon, shielded`,
  orb: msg`Orb`,
  grineer: msg`Grineer`,
  "grineer-unarmored": msg`Grineer, unarmoured`,
  "grineer-elite": msg`Grineer elite`,
  corpus: msg`Corpus`,
  "corpus-robotic": msg`Corpus robot`,
  "corpus-shield": msg`Corpus, shielded`,
  "corpus-elite": msg`Corpus elite`,
  "corpus-elite-shield": msg`Corpus elite, shielded`,
  infested: msg`Infested`,
  "infested-flesh": msg`Infested flesh`,
  "infested-elite": msg`Infested elite`,
  "infested-jordas-golem": msg`Jordas Golem`,
  tenno: msg`Tenno`,
};

export const FIGHT_LABELS: Record<
  FightKind,
  { name: MessageDescriptor; about: MessageDescriptor }
> = {
  starChart: { name: msg`Star chart`, about: msg`The common factions at level 40.` },
  steelPath: {
    name: msg`Steel Path`,
    about: msg`The common factions at level 150, with heavies and an Eximus.`,
  },
  levelCap: {
    name: msg`Level cap`,
    about: msg`Thrax Centurions at level 9,999, on the Steel Path.`,
  },
  boss: { name: msg`Boss`, about: msg`One Demolisher, Acolyte or other. No kill stacks.` },
  custom: { name: msg`Custom`, about: msg`Any enemy, level and armour strip.` },
};

export const UNCOUNTED_DEFENCE_LABELS: Record<UncountedDefence, MessageDescriptor> = {
  attenuation: msg`Its damage attenuation is not counted: the caps on a hit and on a second are unknown.`,
  secondCap: msg`Its attenuation also caps the damage of a second, by a rule that is unknown.`,
  adaptation: msg`Its adaptation to the damage types that it takes is not counted.`,
  phases: msg`The phases and layers that weapons cannot harm are not counted.`,
};

export const CROWD_LABELS: Record<Crowd, Record<"name" | "about" | "best", MessageDescriptor>> = {
  alone: {
    name: msg`Alone`,
    about: msg`One enemy at a time.`,
    best: msg`Best against one enemy`,
  },
  pack: {
    name: msg`Pack`,
    about: msg`A squad of 7, about 3 m apart.`,
    best: msg`Best in a pack`,
  },
  horde: {
    name: msg`Horde`,
    about: msg`A full room of 23, 2 m apart.`,
    best: msg`Best in a horde`,
  },
  grid: {
    name: msg`Grid`,
    about: msg`19 by 19, 3 m apart, as on public ranking boards.`,
    best: msg`Best in the grid`,
  },
};
