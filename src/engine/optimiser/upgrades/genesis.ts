/** What an Incarnon Genesis would do for a weapon. */
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { withPin } from "#engine/model/builds/pins.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { baselineOf } from "../remod/best-builds.ts";
import { Workshop } from "../remod/workshop.ts";
import { whyNotFillable } from "../weapon/problem/question.ts";
import { meansOf, type UpgradeQuestion } from "./question.ts";

const shopFor = ({ mods }: UpgradeQuestion, build: WeaponBuild) =>
  new Workshop(
    build,
    mods.map(({ mod }) => mod),
  );

export function bestWithGenesis(question: UpgradeQuestion, known: readonly WeaponBuild[]) {
  const fitted = withPin(withConstraints(question.build, { noAdapter: false }), "mode", false);
  return baselineOf(shopFor(question, fitted), meansOf(question), [...known]);
}

/** The scores of the best builds without and with it. */
export interface GenesisScores {
  before: number;
  after: number;
}

/** The question's copy must lack its Genesis. Undefined where no build can be found. */
export function weighGenesis(
  question: UpgradeQuestion,
  ranked?: WeaponBuild,
): GenesisScores | undefined {
  const { build, present } = question;
  if (whyNotFillable(build)) return undefined;
  const known = ranked ? [ranked] : [];
  const base = baselineOf(
    shopFor(question, build),
    meansOf(question),
    [...known, present],
    present,
  );
  const best = base && bestWithGenesis(question, [...known, base.build]);
  return base && best && { before: base.score, after: Math.max(best.score, base.score) };
}
