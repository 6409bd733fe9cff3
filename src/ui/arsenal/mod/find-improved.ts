import { i18n } from "@lingui/core";
import { unitImprovementOf } from "#engine/combat/frames/improvement.ts";
import type { Improvement } from "#engine/combat/measure/improvement.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import { unitHostOf } from "#engine/model/builds/unit-build.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { type Equipped, slotTakes } from "#engine/model/slots/slots.ts";
import { describeGoal, describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "#ui/game/labels/units.ts";
import type { JobControl } from "#workers/bridge.ts";
import { measurePool } from "#workers/jobs/bridges.ts";
import { type NamedBuild, readAllBuilds } from "./all-builds.ts";

export interface Improved extends NamedBuild, Improvement {
  /** The figure that rises, and its values before and after, as the player reads them. */
  label: string;
  values: string[];
}

export interface Findings {
  /** The greatest gain first. */
  improved: Improved[];
  /** The builds that have the mod already, at this rank or a higher one. */
  using: NamedBuild[];
  /** How many builds take the mod at all. */
  fitting: number;
  /** The share of those that have been measured. */
  done: number;
}

function takes(build: AnyBuild, { mod }: Equipped): boolean {
  const host = isUnitBuild(build) ? unitHostOf(build) : hostOf(build);
  return !hostRefusal(host, mod) && host.slots.some(({ kind }) => slotTakes(kind, mod));
}

/** A frame's figures are a formula, so only a weapon needs the worker. */
async function improve(build: AnyBuild, item: Equipped) {
  if (isUnitBuild(build)) {
    const found = unitImprovementOf(build, item);
    if (!found) return undefined;
    const values = found.scores.map((score) => formatUnitFigure(found.figure, score));
    return { ...found, label: i18n._(UNIT_GOAL_LABELS[found.figure]), values };
  }
  const { goal } = build.scenario;
  const found = await measurePool.run((api) => api.improvementOf(build, item));
  if (!found) return undefined;
  const values = found.scores.map((score) => describeGoalScore(goal, score));
  return { ...found, label: describeGoal(goal), values };
}

export async function findImproved(
  catalogue: Catalogue,
  item: Equipped,
  { signal, report }: JobControl<Findings>,
): Promise<Findings> {
  const fitting = (await readAllBuilds(catalogue)).filter(({ build }) => takes(build, item));
  const using = fitting.filter(({ build }) =>
    build.slots.some((own) => own?.mod.key === item.mod.key && own.rank >= item.rank),
  );
  const candidates = fitting.filter((own) => !using.includes(own));
  const improved: Improved[] = [];
  const findings = (done: number) => ({
    improved: improved.toSorted((a, b) => b.gain - a.gain),
    using,
    fitting: fitting.length,
    done,
  });
  for (const [place, own] of candidates.entries()) {
    signal.throwIfAborted();
    report(findings(place / candidates.length));
    const found = await improve(own.build, item);
    if (found) improved.push({ ...own, ...found });
  }
  return findings(1);
}
