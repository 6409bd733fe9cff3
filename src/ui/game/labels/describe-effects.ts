/** The engine's typed values in the player's words. */
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { LinkNotice } from "#engine/links/notices.ts";
import type { FireMode } from "#engine/model/catalogue/types.ts";
import type { Unit } from "#engine/model/catalogue/units.ts";
import { type AnyStat, type Effect, kindOf } from "#engine/model/effects/effects.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import type { Refusal } from "#engine/model/slots/fit.ts";
import { LINK_LIMIT } from "#engine/shared/text.ts";
import {
  formatFactor,
  formatNumber,
  formatPercent,
  formatSeconds,
  withSign,
} from "#ui/shared/i18n/format.ts";
import type { GameData } from "../data/load.ts";
import type { GameNames } from "../data/names.ts";
import { CONDITION_LABELS } from "./conditions.ts";
import { ROLE_LABELS, SLOT_LABELS, TAG_LABELS, UNIT_LABELS } from "./game.ts";
import { STAT_LABELS } from "./stats.ts";

/** The label of a limit starts a sentence, which its value ends. */
const LIMITS: AnyStat[] = [
  "lowCritLimit",
  "critFromStatusCap",
  "statusFromCritCap",
  "energyFromArmorCap",
  "strengthFromHealthCap",
  "executeBelow",
  "tennokaiEvery",
  "bigCritsToReset",
  "heavyStatusCombo",
];

/** These set a value. Like a limit they add nothing, so they have no sign. */
const UNSIGNED = /SetTo$|^to[A-Z]|^armorStrip$/;

function formatBonus(stat: AnyStat, value: number): string {
  const kind = kindOf(stat);
  if (kind === "flag") return "";
  if (kind === "multiplying") return formatFactor(1 + value);
  const format = kind === "percent" ? formatPercent : formatNumber;
  return UNSIGNED.test(stat) || LIMITS.includes(stat) ? format(value) : withSign(value, format);
}

/** "+90% Multishot", or "Critical chance must stay under 50%". */
export function describeBonus(stat: AnyStat, value: number): string {
  const words = [formatBonus(stat, value), i18n._(STAT_LABELS[stat])];
  return (LIMITS.includes(stat) ? words.reverse() : words).join(" ").trim();
}

/** A trigger's chance and duration: "40% chance", "for 6 s". */
export function describeTiming(trigger?: Trigger): string[] {
  // The value of a bonus to one hit already includes its chance.
  if (!trigger || trigger.until === "sameHit") return [];
  const chance = trigger.chance && formatPercent(trigger.chance);
  const seconds = trigger.seconds && formatSeconds(trigger.seconds);
  return [...(chance ? [t`${chance} chance`] : []), ...(seconds ? [t`for ${seconds} s`] : [])];
}

export function describeEffect({ stat, value, when, stacks, trigger }: Effect<AnyStat>): string {
  const bonus = describeBonus(stat, value);
  const remarks = [
    ...when.map((condition) => i18n._(CONDITION_LABELS[condition])),
    ...describeTiming(trigger),
    ...(stacks > 1 ? [t`up to ${stacks} stacks`] : []),
  ];
  return [bonus, ...remarks].join(" · ");
}

export const describeTag = (tag: string, names: GameNames) =>
  Object.hasOwn(TAG_LABELS, tag) ? i18n._(TAG_LABELS[tag]) : names.term(tag);

export function describeRefusal(refusal: Refusal, names: GameNames): string {
  switch (refusal.reason) {
    case "wrongSlot": {
      const slot = i18n._(SLOT_LABELS[refusal.belongsIn]);
      return t`Belongs in another slot: ${slot}`;
    }
    case "needs": {
      const weapons = describeTag(refusal.tag, names);
      return t`Only for ${weapons}`;
    }
    case "notWith": {
      const weapons = describeTag(refusal.tag, names);
      return t`Not for ${weapons}`;
    }
    case "abilityReplaced":
      return t`Its ability has been replaced`;
    case "duplicate":
      return t`Already equipped`;
    case "family": {
      const other = names.mod(refusal.other);
      return t`Cannot be used with ${other}`;
    }
  }
}

/** A frame's roles, or else the kind of unit. */
export const describeUnit = ({ kind, roles }: Unit) =>
  (roles.length > 0 ? roles.map((role) => ROLE_LABELS[role]) : [UNIT_LABELS[kind]]).map((label) =>
    i18n._(label),
  );

export function describeMode({ name, setting }: FireMode, names: GameNames): string {
  const mode = names.term(name);
  if (!setting) return mode;
  return setting === "space" ? t`${mode}, in space` : t`${mode}, on foot`;
}

/** Shortens text from a link, which can be thousands of characters long. */
export const excerpt = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export function describeNotice(notice: LinkNotice, { catalogue, names }: GameData): string {
  const nameOf = (key: string) =>
    names.mod(
      catalogue.modByKey(key) ??
        catalogue.roster.shards.find((shard) => shard.key === key) ?? { key, name: key },
    );
  const { kind: _, ...details } = notice;
  const text = excerpt(String(Object.values(details)[0]));
  switch (notice.kind) {
    case "unknownMod":
      return t`Dropped an unknown mod, “${text}”.`;
    case "noSlot": {
      const mod = nameOf(notice.mod);
      return t`Dropped ${mod}: there is no free slot for it.`;
    }
    case "rankLowered": {
      const [mod, rank] = [nameOf(notice.mod), notice.rank];
      return t`Lowered ${mod} to its highest rank, ${rank}.`;
    }
    case "unknownBuff":
      return t`Dropped a buff that is unknown, repeated or not for this build, “${text}”.`;
    case "buffLimited": {
      const buff = names.buff(notice.buff);
      return t`Brought ${buff} within its limits.`;
    }
    case "unreadableRiven":
      return t`Dropped the riven: its code is missing or damaged.`;
    case "unknownMode":
      return t`Found no fire mode for “${text}”, so the default is shown.`;
    case "unknownForm":
      return t`The figures of “${text}” are unknown, so the usual form is shown.`;
    case "unreadable":
      return t`Dropped a part that could not be read, “${text}”.`;
    case "newerVersion":
      return t`This link is from a newer version. Its mods and buffs were loaded; update the app for the rest.`;
  }
}

export function describeLinkLimit(): string {
  const limit = formatNumber(LINK_LIMIT);
  return t`A link can have at most ${limit} characters.`;
}
