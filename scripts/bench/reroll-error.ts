/** How far the quick score of a roll is from the full search's. */

import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { type WeaponBuild, withMode } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { atMaxRank, isArcane } from "#engine/model/slots/slots.ts";
import { variantsOf } from "#engine/rivens/card/families.ts";
import { familyOf } from "#engine/rivens/card/riven.ts";
import { bareBuild, USUAL_GAIN_GOAL } from "#engine/rivens/gain/baseline.ts";
import { rivenQuestionOf } from "#engine/rivens/gain/question.ts";
import { referencesOf } from "#engine/rivens/rerolls/references.ts";
import { Draw, drawOf, rollInto, withDraw } from "#engine/rivens/rerolls/roller.ts";
import { unveil, type Veiled } from "#engine/rivens/rerolls/run.ts";
import { type RerollScoring, scoringOf } from "#engine/rivens/rerolls/scoring.ts";
import { EVEN_LAYOUTS, statPoolOf } from "#engine/rivens/rerolls/stat-pool.ts";
import { Random } from "#engine/shared/random.ts";

const RULES = { ...EVEN_LAYOUTS, rules: "current" } as const;
const WITH_ENEMY = { target: "heavy-gunner:200:s:0", headshotChance: 0.5 };

/** The Incarnon form with its perks, and the arcanes that add most. */
function withExtras({ mods }: Catalogue, bare: WeaponBuild): WeaponBuild {
  const { modes, tiers, slots } = bare.weapon;
  const mode = modes.find(({ incarnon }) => incarnon) ?? bare.mode;
  return slots.reduce<WeaponBuild>(
    (build, { kind }, slot) => {
      const [best] = isArcane(kind) ? offersFor(build, slot, mods, scoreOf) : [];
      return best && !hostRefusal(build.weapon, best.mod)
        ? equip(build, slot, atMaxRank(best.mod))
        : build;
    },
    { ...withMode(bare, mode), perks: tiers.map(() => 0) },
  );
}

/** A new riven on its family's newest weapon. */
export function unveiledScoring(
  catalogue: Catalogue,
  seed: number,
  veiled: Veiled,
  hasExtras = false,
) {
  const { rivens } = catalogue;
  const riven = unveil(rivens, seed, veiled, RULES);
  const family = familyOf(rivens, riven.family);
  const [weapon] = variantsOf(catalogue, family).slice(-1);
  const settings = {
    ...USUAL_GAIN_GOAL,
    ...(hasExtras && WITH_ENEMY),
    rules: RULES.rules,
    burstWindow: 0,
  };
  const bare = bareBuild(weapon);
  const question = rivenQuestionOf(
    catalogue,
    hasExtras ? withExtras(catalogue, bare) : bare,
    settings,
    EVERYTHING,
  );
  const started = performance.now();
  const references = referencesOf(question);
  if (!references) throw new Error(`The damage of ${weapon.name} is unknown`);
  return {
    scoring: scoringOf({ question, riven, rules: RULES, seed }, references),
    builds: references.builds.length,
    milliseconds: performance.now() - started,
  };
}

/** The relative error of the build's figure, for `count` rerolls that are each the best of `among`. */
export function errorsOf(scoring: RerollScoring, count: number, among = 1): number[] {
  const { rivens, riven, rules, seed, gainOf, searchGain } = scoring;
  const [pool, random] = [statPoolOf(rivens, riven, rules), new Random(seed)];
  return Array.from({ length: count }, () => {
    const draws = Array.from({ length: among }, () => rollInto(pool, random, new Draw()));
    const best = draws.reduce((one, other) => (gainOf(other) > gainOf(one) ? other : one));
    const card = withDraw(riven, pool, best);
    const [quick, searched] = [1 + gainOf(drawOf(pool, card)), 1 + searchGain(card)];
    return Math.abs(quick / searched - 1);
  });
}
