import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Enemy } from "#engine/model/catalogue/enemies.ts";
import type { Fight } from "#engine/model/enemies/fight.ts";
import { FIGHT_SECONDS, killsPerMinute } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { formatPercent, formatRate, formatSeconds } from "#ui/shared/i18n/format.ts";
import type { GameNames } from "../data/names.ts";
import { CROWD_LABELS, ENEMY_FACTION_LABELS, FIGHT_LABELS, MODEL_LABELS } from "./enemies.ts";

export const describeFaction = (id: string) =>
  id in ENEMY_FACTION_LABELS ? i18n._(ENEMY_FACTION_LABELS[id]) : id;

const describeModel = ({ id, name }: Enemy) =>
  id in MODEL_LABELS ? i18n._(MODEL_LABELS[id]) : name;

export const describeEnemy = (enemy: Enemy, isCustom: boolean, names: GameNames) =>
  isCustom ? describeModel(enemy) : names.enemy(enemy.name);

export function describeKillTime(time: number): string {
  if (Number.isNaN(time)) return "…";
  if (time > FIGHT_SECONDS) return t`Over ${FIGHT_SECONDS} s`;
  const seconds = formatSeconds(time);
  return t`${seconds} s`;
}

/** Empty where the time is only known to be too long. */
export function describeKillRate(time: number, isShort = false): string {
  if (!(time <= FIGHT_SECONDS)) return "";
  const kills = formatRate(killsPerMinute(time));
  return isShort ? t`${kills}/min` : t`${kills} kills/min`;
}

export function describeTarget({ enemy, isCustom, eximus }: Target, names: GameNames): string {
  const name = describeEnemy(enemy, isCustom, names);
  return eximus ? t`${name} Eximus` : name;
}

export function describeAim(headshotChance: number): string {
  const share = formatPercent(headshotChance);
  return t`${share} headshots`;
}

export function describeEnemies({ fightKind, enemies: [first] }: Fight, names: GameNames): string {
  if (!first) return t`No enemy`;
  if (fightKind !== "custom") return i18n._(FIGHT_LABELS[fightKind].name);
  const [enemy, level] = [describeTarget(first, names), first.level];
  return t`${enemy}, level ${level}`;
}

export const describeCrowd = ({ enemies, crowd }: Fight) =>
  enemies.length > 0 ? i18n._(CROWD_LABELS[crowd].name) : "";

export const describeFight = (fight: Fight, names: GameNames) =>
  [describeEnemies(fight, names), describeCrowd(fight)].filter(Boolean).join(" · ");
