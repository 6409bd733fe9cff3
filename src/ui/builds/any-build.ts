/** What lists, chat and the comparison need of a build, whatever its kind. */

import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { parseAddress } from "#engine/links/address.ts";
import { type AnyBuild, isUnitBuild } from "#engine/links/any-build.ts";
import { isFigureKnown } from "#engine/unit/figures.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { scoreNow } from "../builder/use-measured.ts";
import { unitIcon } from "../game/labels.ts";
import type { GameNames } from "../game/names.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../unit/labels.ts";
import { openUnit, unitAt } from "../unit/open-unit.ts";
import { describeGoal, describeGoalScore } from "../weapon/describe-goal.ts";
import { buildAt, openBuild } from "../weapon/editor/open-build.ts";
import { describeFight } from "../weapon/target/describe.ts";
import type { BuildAt, Opened } from "./stored.ts";

export const anyBuildAt: BuildAt<AnyBuild> = (catalogue, address) =>
  (parseAddress(address).route ? unitAt : buildAt)(catalogue, address);

export const openAnyBuild = (catalogue: Catalogue, address: string): Promise<Opened<AnyBuild>> =>
  (parseAddress(address).route ? openUnit : openBuild)(catalogue, address);

export const itemName = (build: AnyBuild, names: GameNames) =>
  names.item(isUnitBuild(build) ? build.unit.name : build.weapon.name);

export const itemIcon = (build: AnyBuild) =>
  isUnitBuild(build) ? unitIcon(build.unit) : build.weapon.category;

/** The figure that the build is judged by, with its name. */
export function describeScore(build: AnyBuild, score = scoreNow(build)): string {
  if (isUnitBuild(build)) {
    const { goal } = build.scenario;
    const figure = isFigureKnown(build, goal) ? formatUnitFigure(goal, score) : t`Unknown`;
    return `${i18n._(UNIT_GOAL_LABELS[goal])} ${figure}`;
  }
  const { goal } = build.scenario;
  return `${describeGoal(goal)} ${isDamageKnown(build) ? describeGoalScore(goal, score) : t`Unknown`}`;
}

/** The goal, and for a time its fight. */
export const describeMeasure = (build: WeaponBuild, names: GameNames) =>
  [describeGoal(build.scenario.goal), describeTimedFight(build, names)].filter(Boolean).join(" · ");

/** A time means nothing without its fight. */
export const describeTimedFight = (build: AnyBuild, names: GameNames) =>
  !isUnitBuild(build) && build.scenario.goal === "kill" ? describeFight(build.scenario, names) : "";
