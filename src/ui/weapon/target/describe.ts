import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Enemy } from "#engine/catalogue/enemies.ts";
import type { Target } from "#engine/enemy/target.ts";
import { FIGHT_SECONDS } from "#engine/fight/duel.ts";
import type { Fight } from "#engine/model/fight.ts";
import { formatPercent, formatSeconds } from "../../game/format.ts";
import type { GameNames } from "../../game/names.ts";
import { ENEMY_FACTION_LABELS, FIGHT_LABELS, MODEL_LABELS } from "./labels.ts";

export const describeFaction = (id: string) =>
  id in ENEMY_FACTION_LABELS ? i18n._(ENEMY_FACTION_LABELS[id]) : id;

const describeModel = ({ id, name }: Enemy) =>
  id in MODEL_LABELS ? i18n._(MODEL_LABELS[id]) : name;

export const describeEnemy = (enemy: Enemy, isCustom: boolean, names: GameNames) =>
  isCustom ? describeModel(enemy) : names.enemy(enemy.name);

export function describeKillTime(time: number): string {
  if (time > FIGHT_SECONDS) return t`Over ${FIGHT_SECONDS} s`;
  const seconds = formatSeconds(time);
  return t`${seconds} s`;
}

export function describeTarget({ enemy, isCustom, eximus }: Target, names: GameNames): string {
  const name = describeEnemy(enemy, isCustom, names);
  return eximus ? t`${name} Eximus` : name;
}

export function describeAim(headshotChance: number): string {
  const share = formatPercent(headshotChance);
  return t`${share} headshots`;
}

export function describeFight({ fightKind, enemies: [first] }: Fight, names: GameNames): string {
  if (!first) return t`No enemy`;
  if (fightKind !== "custom") return i18n._(FIGHT_LABELS[fightKind].name);
  const [enemy, level] = [describeTarget(first, names), first.level];
  return t`${enemy}, level ${level}`;
}
