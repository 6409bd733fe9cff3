/** What lists, chat and the comparison need of a build, whatever its kind. */
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { parseAddress } from "#engine/links/address.ts";
import { type AnyBuild, isUnitBuild } from "#engine/links/any-build.ts";
import { isFigureKnown, unitScore } from "#engine/unit/figures.ts";
import { score } from "#engine/weapon/damage.ts";
import { formatDamage } from "../game/format.ts";
import { unitIcon } from "../game/labels.ts";
import type { GameNames } from "../game/names.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../unit/labels.ts";
import { openUnit, unitAt } from "../unit/open-unit.ts";
import { buildAt, openBuild } from "../weapon/editor/open-build.ts";
import { GOAL_LABELS } from "../weapon/labels.ts";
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
export function describeScore(build: AnyBuild): string {
  if (!isUnitBuild(build))
    return `${i18n._(GOAL_LABELS[build.scenario.goal])} ${formatDamage(score(build))}`;
  const { goal } = build.scenario;
  return `${i18n._(UNIT_GOAL_LABELS[goal])} ${isFigureKnown(build, goal) ? formatUnitFigure(goal, unitScore(build)) : t`Unknown`}`;
}
