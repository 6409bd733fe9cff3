import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Enemy } from "#engine/catalogue/enemies.ts";
import { FIGHT_SECONDS } from "#engine/fight/fight.ts";
import { formatSeconds } from "../../game/format.ts";
import type { GameNames } from "../../game/names.ts";
import { ENEMY_FACTION_LABELS, MODEL_LABELS } from "./labels.ts";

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
