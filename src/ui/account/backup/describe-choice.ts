/**
 * Describes stored settings and preferences to the player. Their values are not validated, and may
 * come from a newer version.
 */

import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { addressesIn } from "#db/preferences/compared.ts";
import { fightIn } from "#db/preferences/fight.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { readTarget } from "#engine/combat/rules/target-text.ts";
import { NAME_LANGUAGES } from "#engine/model/catalogue/languages.ts";
import { NO_FIGHT } from "#engine/model/enemies/fight.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { ACTIVITIES } from "#engine/world/week/checklist.ts";
import { anyBuildAt, nameInAddress } from "#ui/game/builds/any-build.ts";
import { buildLines } from "#ui/game/builds/build-text.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { describeAim, describeEnemies } from "#ui/game/labels/describe-fight.ts";
import { CROWD_LABELS, FIGHT_LABELS } from "#ui/game/labels/enemies.ts";
import { panelsIn } from "#ui/game/labels/event-panels.ts";
import { SLOT_LABELS } from "#ui/game/labels/palettes.ts";
import { titleOf } from "#ui/game/labels/reminders.ts";
import { GOAL_LABELS } from "#ui/game/labels/weapons.ts";
import { ACTIVITY_LABELS } from "#ui/game/labels/week.ts";
import { SETTING_LABELS } from "#ui/game/pickers/settings/setting-labels.ts";
import { formatList, formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";
import { LOCALES } from "#ui/shared/i18n/locales.ts";

export interface Lookups extends GameData {
  songName(id: string): string | undefined;
  paletteName(id: string): string | undefined;
  worldName(english: string): string;
  abilityTerm(english: string): string;
}

type Describe = (value: unknown, lookups: Lookups) => string[];

const listOf = (value: unknown) => (Array.isArray(value) ? value.map(String) : []);
const onOrOff = (value: unknown) => (value ? t`On` : t`Off`);
const isOn: Describe = (value) => [onOrOff(value)];
const number: Describe = (value) => [formatNumber(Number(value))];
export const line = (label: string, value: string) => t`${label}: ${value}`;

function labelOf(labels: Record<string, MessageDescriptor>, value: string): string {
  const label = ownEntry(labels, value);
  return label ? i18n._(label) : value;
}

export function describeScheme(value: unknown): string[] {
  const { name, colours } = Object(value);
  const slots = Object.entries(Object(colours));
  return [
    String(name ?? ""),
    ...slots.map(([slot, hex]) => line(labelOf(SLOT_LABELS, slot), String(hex))),
  ];
}

export function describeBuild(address: string, { catalogue, names }: Lookups): string[] {
  const decoded = anyBuildAt(catalogue, address);
  return decoded.ok ? buildLines(decoded.value.build, names) : [nameInAddress(address)];
}

function describeTarget(field: unknown, { catalogue, names }: Lookups): string {
  const target = readTarget(String(field ?? ""), catalogue.bestiary, RULE_SETS.current);
  return target
    ? describeEnemies({ ...NO_FIGHT, fightKind: "custom", enemies: [target] }, names)
    : "";
}

const describeEventsPage: Describe = (value, { worldName }) => {
  const { order, hidden, fissures, keepsAwake } = Object(value);
  const panels = panelsIn(listOf(order));
  const titles = (own: typeof panels) => formatList(own.map(({ title }) => i18n._(title))) || "–";
  return [
    line(t`Order`, titles(panels)),
    line(t`Hidden`, titles(panels.filter(({ id }) => listOf(hidden).includes(id)))),
    titleOf({ kind: "fissure", ...Object(fissures) }, worldName),
    line(t`Keep the screen awake`, onOrOff(keepsAwake)),
  ];
};

const SETTINGS = Object.entries(SETTING_LABELS).map(([name, { label, choices }]) => {
  const chosen: Describe = (value) => [
    choices?.().find((choice) => choice.value === value)?.label ?? String(value),
  ];
  return [name, [label, choices ? chosen : isOn]];
});

/** The label of each setting and preference, and how to describe its value, by the id of its record. */
export const CHOICES: Record<string, [MessageDescriptor, Describe]> = {
  lang: [msg`Language`, (value) => [ownEntry(LOCALES, String(value))?.name ?? String(value)]],
  names: [msg`Item names`, (value) => [ownEntry(NAME_LANGUAGES, String(value)) ?? String(value)]],
  ...Object.fromEntries(SETTINGS),
  compared: [
    msg`Last comparison`,
    (value, lookups) =>
      addressesIn(String(value)).map((address) =>
        describeBuild(address, lookups).slice(0, 2).join(" "),
      ),
  ],
  fight: [
    msg`Fight`,
    (value, lookups) => {
      const fight = fightIn(Object(value), lookups.catalogue.bestiary, "current");
      if (!fight) return [];
      return [
        i18n._(FIGHT_LABELS[fight.fightKind].name),
        line(t`Crowd`, i18n._(CROWD_LABELS[fight.crowd].name)),
        line(t`Kill stacks`, onOrOff(fight.killStacks)),
        describeTarget(Object(value).enemy, lookups),
      ];
    },
  ],
  aim: [msg`Aim`, (value) => [describeAim(Number(Object(value).headshotChance))]],
  rivenYardstick: [
    msg`Goal and enemy for rivens`,
    (value, lookups) => {
      const { goals, target, headshotChance } = Object(value);
      return [
        ...listOf(goals).map((goal) => labelOf(GOAL_LABELS, goal)),
        describeTarget(target, lookups),
        describeAim(Number(headshotChance)),
      ];
    },
  ],
  rerollLayouts: [
    msg`Assumed odds`,
    (value) => [
      line(t`Chance of three buffs`, formatPercent(Object(value).threeBuffs)),
      line(t`Chance of a curse`, formatPercent(Object(value).curse)),
    ],
  ],
  eventsPage: [msg`Events page`, describeEventsPage],
  ...Object.fromEntries(ACTIVITIES.map((id) => [`week.${id}`, [ACTIVITY_LABELS[id], isOn]])),
  lastSong: [
    msg`Song to reopen`,
    (value, { songName }) => [songName(String(value)) || t`Untitled song`],
  ],
  "mastery.rank": [msg`Mastery Rank`, (value) => (value === null ? [] : [String(value)])],
  "palette.1.colour": [msg`Colour to match`, (value) => [String(value)]],
  "palette.1.scheme": [msg`Scheme being edited`, describeScheme],
  "palette.1.owned": [
    msg`Palettes I own`,
    (value, { paletteName }) => listOf(value).flatMap((id) => paletteName(id) ?? []),
  ],
  "palette.1.isOwnedOnly": [msg`Only palettes I own`, isOn],
  "palette.1.metric": [
    msg`Measure of distance`,
    (value) => [value === "rgb" ? t`RGB distance` : String(value).toUpperCase()],
  ],
  "palette.1.ciede2000Tolerance": [msg`Tolerance`, number],
  "palette.1.rgbTolerance": [msg`Tolerance`, number],
};
