/** How far the quick score of a roll is from the full search's. */

import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { scoreOf } from "#engine/combat/measure.ts";
import { EVERYTHING } from "#engine/inventory/inventory.ts";
import { hostRefusal } from "#engine/loadout/fit.ts";
import { atMaxRank, isArcane } from "#engine/loadout/loadout.ts";
import { Random } from "#engine/random.ts";
import { type Contest, contestOf } from "#engine/rerolls/contest.ts";
import { deckOf, EVEN_LAYOUTS } from "#engine/rerolls/deck.ts";
import { referencesOf } from "#engine/rerolls/references.ts";
import { Draw, drawOf, rollInto, withDraw } from "#engine/rerolls/roller.ts";
import { unveil, type Veiled } from "#engine/rerolls/run.ts";
import { bareBuild, USUAL_YARDSTICK } from "#engine/riven/baseline.ts";
import { variantsOf } from "#engine/riven/families.ts";
import { trialOf } from "#engine/riven/gain.ts";
import { familyOf } from "#engine/riven/riven.ts";
import { type WeaponBuild, withMode } from "#engine/weapon/build.ts";
import { equip, offersFor } from "#engine/weapon/gains.ts";

const RULES = { ...EVEN_LAYOUTS, rules: "current" } as const;
const AIMED = { target: "heavy-gunner:200:s:0", headshotChance: 0.5 };

/** The Incarnon form with its perks, and the arcanes that add most. */
function kittedBuild({ mods }: Catalogue, bare: WeaponBuild): WeaponBuild {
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
export function unveiledContest(
  catalogue: Catalogue,
  seed: number,
  veiled: Veiled,
  isKitted = false,
) {
  const { rivens } = catalogue;
  const riven = unveil(rivens, seed, veiled, RULES);
  const family = familyOf(rivens, riven.family);
  const [weapon] = variantsOf(catalogue, family).slice(-1);
  const assumed = {
    ...USUAL_YARDSTICK,
    ...(isKitted && AIMED),
    rules: RULES.rules,
    burstWindow: 0,
  };
  const bare = bareBuild(weapon);
  const trial = trialOf(
    catalogue,
    isKitted ? kittedBuild(catalogue, bare) : bare,
    assumed,
    EVERYTHING,
  );
  const started = performance.now();
  const references = referencesOf(trial, family.rivenClass);
  if (!references) throw new Error(`The damage of ${weapon.name} is unknown`);
  return {
    contest: contestOf({ trial, riven, rules: RULES, seed }, references),
    builds: references.builds.length,
    milliseconds: performance.now() - started,
  };
}

/** Of the build's figure, for each of so many rerolls, each the best of `among`. */
export function errorsOf(contest: Contest, count: number, among = 1): number[] {
  const { rivens, riven, rules, seed, gainOf, searchGain } = contest;
  const [deck, random] = [deckOf(rivens, riven, rules), new Random(seed)];
  return Array.from({ length: count }, () => {
    const draws = Array.from({ length: among }, () => rollInto(deck, random, new Draw()));
    const best = draws.reduce((one, other) => (gainOf(other) > gainOf(one) ? other : one));
    const card = withDraw(riven, deck, best);
    const [quick, searched] = [1 + gainOf(drawOf(deck, card)), 1 + searchGain(card)];
    return Math.abs(quick / searched - 1);
  });
}
