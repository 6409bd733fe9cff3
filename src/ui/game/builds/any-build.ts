/** Helpers that take a build of any kind: weapon, frame or companion. */

import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { isFigureKnown } from "#engine/combat/frames/figures.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { parseAddress } from "#engine/links/address.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { GameNames } from "../data/names.ts";
import { describeFight } from "../labels/describe-fight.ts";
import { describeGoal, describeGoalScore } from "../labels/describe-goal.ts";
import { unitIcon } from "../labels/game.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../labels/units.ts";
import { openUnit, unitAt } from "./open-unit.ts";
import { buildAt, openBuild } from "./open-weapon.ts";
import { scoreNow } from "./scores.ts";
import type { BuildAt, Opened } from "./stored.ts";

export const anyBuildAt: BuildAt<AnyBuild> = (catalogue, address) =>
  (parseAddress(address).route ? unitAt : buildAt)(catalogue, address);

export const openAnyBuild = (catalogue: Catalogue, address: string): Promise<Opened<AnyBuild>> =>
  (parseAddress(address).route ? openUnit : openBuild)(catalogue, address);

export const itemName = (build: AnyBuild, names: GameNames) =>
  names.item(isUnitBuild(build) ? build.unit.name : build.weapon.name);

/** Stands in for the name of an item that the catalogue lacks. */
export const nameInAddress = (address: string) => parseAddress(address).id.replaceAll("_", " ");

/** The name of the item at a stored address. */
export function nameOfItem(catalogue: Catalogue, address: string, names: GameNames): string {
  const decoded = anyBuildAt(catalogue, address);
  return decoded.ok ? itemName(decoded.value.build, names) : nameInAddress(address);
}

export const itemIcon = (build: AnyBuild) =>
  isUnitBuild(build) ? unitIcon(build.unit) : build.weapon.category;

/** The figure that the build is judged by, and its name. */
export function scoreInWords(build: AnyBuild, score = scoreNow(build)) {
  if (isUnitBuild(build)) {
    const { goal } = build.scenario;
    const figure = isFigureKnown(build, goal) ? formatUnitFigure(goal, score) : t`Unknown`;
    return { goal: i18n._(UNIT_GOAL_LABELS[goal]), figure };
  }
  const { goal } = build.scenario;
  const figure = isDamageKnown(build) ? describeGoalScore(goal, score) : t`Unknown`;
  return { goal: describeGoal(goal), figure };
}

export function describeScore(build: AnyBuild, score?: number): string {
  const { goal, figure } = scoreInWords(build, score);
  return `${goal} ${figure}`;
}

/** The goal, and the fight if the goal is time per kill. */
export const describeMeasure = (build: WeaponBuild, names: GameNames) =>
  [describeGoal(build.scenario.goal), describeTimedFight(build, names)].filter(Boolean).join(" · ");

/** The fight, if the goal is time per kill. Otherwise empty. */
export const describeTimedFight = (build: AnyBuild, names: GameNames) =>
  !isUnitBuild(build) && build.scenario.goal === "kill" ? describeFight(build.scenario, names) : "";
