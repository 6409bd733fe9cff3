/** Which mods are worth asking a player about: those whose owning or lacking changes their builds most. */

import {
  EVERYTHING,
  type Inventory,
  likelyRank,
  ownedRank,
} from "#engine/model/arsenal/inventory.ts";
import { isInDoubt, isStage } from "#engine/model/arsenal/stages.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { withModsFreed } from "#engine/model/builds/pins.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { type Equipped, equippedIn, isArcane } from "#engine/model/slots/slots.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { Question } from "../search/question.ts";
import { questionOf } from "./problem/question.ts";
import { type Candidate, Scout } from "./scout.ts";

/** A smaller change is not worth a tap. */
const LEAST_STAKE = 0.02;
const ARCANES_ASKED = 2;

interface StakesQuestion extends Question {
  /** The mods that the player may or may not own, at the rank that they would have. */
  doubtful: readonly Equipped[];
}

interface Stake {
  key: string;
  weapon: string;
  /** The logarithm of the factor by which the mod changes the weapon's best score, so that stakes add up. */
  size: number;
}

export function stakesQuestion(
  catalogue: Pick<Catalogue, "mods">,
  build: WeaponBuild,
  inventory: Inventory,
): StakesQuestion {
  const { preset } = inventory;
  // A mod is worth asking about even if the copy has no room for it yet.
  const free = withModsFreed(withConstraints(build, { everyMod: false, formaBudget: null }));
  const doubtful = questionOf(catalogue, free, EVERYTHING)
    .owned.filter(({ mod }) => !isStage(preset) || isInDoubt(preset, mod))
    .map(({ mod }) => ({ mod, rank: ownedRank(inventory, mod) ?? likelyRank(inventory, mod) }));
  return { ...questionOf(catalogue, free, inventory), doubtful };
}

const isIn = (mods: readonly Equipped[]) => (item: Equipped) =>
  mods.some(({ mod }) => mod.key === item.mod.key);
const without = (mods: readonly Equipped[], ...gone: Equipped[]) =>
  mods.filter((item) => !isIn(gone)(item));
const modsOf = (found: Candidate) => equippedIn(found.build().slots);
const ratio = (a?: Candidate, b?: Candidate) => (a && b ? a.score / b.score : 1);

/**
 * Finds a good build with the player's mods, and one with every doubtful mod too. Each doubtful mod of
 * either is then taken away or given, and the weapon modded again. The steady-state model is
 * enough for an order. `known` is a good build to start from.
 */
export function stakesIn({ build, owned, doubtful }: StakesQuestion, known?: WeaponBuild): Stake[] {
  function bestWith(mods: readonly Equipped[], from?: WeaponBuild): Candidate | undefined {
    const scout = new Scout({ build, owned: mods });
    return (from && scout.near(from)[0]) ?? scout.start()[0];
  }
  const lacking = without(doubtful, ...owned);
  const all = [...owned, ...lacking];
  const ideal = bestWith(all, known);
  const own = bestWith(owned, ideal?.build());
  if (!ideal || !own) return [];
  const factors = new Map<string, number>();

  // A mod may need others that the player lacks too, so its loss to the ideal build counts as well.
  for (const item of lacking.filter(isIn(modsOf(ideal)))) {
    const gain = ratio(bestWith([...owned, item], own.build()), own);
    const loss = ratio(ideal, bestWith(without(all, item), ideal.build()));
    factors.set(item.mod.key, Math.max(gain, loss));
  }

  for (const item of modsOf(own).filter(isIn(doubtful))) {
    if (!isArcane(item.mod.slot))
      factors.set(item.mod.key, ratio(own, bestWith(without(owned, item), own.build())));
  }

  // Arcanes stand in for each other, and a player may have none. So the best few are each measured against none.
  let arcanes = doubtful.filter((item) => isArcane(item.mod.slot) && isIn(owned)(item));
  const others = without(owned, ...arcanes);
  const bare = arcanes.length > 0 ? bestWith(others, own.build()) : undefined;
  for (let round = 0; bare && round < ARCANES_ASKED; round++) {
    const best = round === 0 ? own : bestWith([...others, ...arcanes], own.build());
    const used = best && modsOf(best).find(isIn(arcanes));
    if (!used) break;
    factors.set(used.mod.key, ratio(best, bare));
    arcanes = without(arcanes, used);
  }

  return [...factors]
    .map(([key, factor]) => ({ key, weapon: build.weapon.name, size: Math.log(factor) }))
    .filter(({ size }) => size >= LEAST_STAKE);
}

export interface ModToAsk {
  mod: Mod;
  /** The names of the weapons that it changes, the most changed first. */
  weapons: string[];
}

/** The greatest stake over all the weapons first. */
export const modsToAsk = (catalogue: Catalogue, stakes: readonly Stake[]): ModToAsk[] =>
  groupBy(
    stakes.toSorted((a, b) => b.size - a.size),
    ({ key }) => key,
  )
    .sort((a, b) => sum(b.map(({ size }) => size)) - sum(a.map(({ size }) => size)))
    .flatMap((own) => {
      const mod = catalogue.modByKey(own[0].key);
      return mod ? { mod, weapons: own.map(({ weapon }) => weapon) } : [];
    });
