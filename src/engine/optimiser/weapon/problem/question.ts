/** From a build and the player's inventory to the question that Auto-fill answers. */

import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { EVERYTHING, type Inventory, ownedOf } from "#engine/model/arsenal/inventory.ts";
import { mayFill } from "#engine/model/builds/build.ts";
import { withPinsOnly } from "#engine/model/builds/pins.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Mod, SlotKind } from "#engine/model/catalogue/types.ts";
import { isLegal, isOfClass } from "#engine/model/slots/fit.ts";
import { isArcane, slotTakes } from "#engine/model/slots/slots.ts";
import type { ProofLimits } from "../../search/proof.ts";
import type { Question } from "../../search/question.ts";

/** How one search narrows its question. */
export interface Scope extends ProofLimits {
  /** Only the eight ordinary slots, whatever their capacity. */
  isModsOnly?: boolean;
}

/** These arcanes are on the frame or the Operator, so they affect the player's other weapons too. */
export const isOwnArcane = (kind: SlotKind) => kind === "frameArcane" || kind === "operatorArcane";

/** With a loadout, its frame has the arcanes. */
export const hasLoadoutFrame = ({ support }: WeaponBuild) =>
  Boolean(support?.isLoadout && support.frame);

const fillsOwnArcanes = (build: WeaponBuild) =>
  build.constraints.fillsOwnArcanes && !hasLoadoutFrame(build);

export function searchedKinds(build: WeaponBuild, { isModsOnly }: Scope = {}) {
  const { weapon } = build;
  return [...new Set(weapon.slots.map(({ kind }) => kind))].filter((kind) =>
    isModsOnly
      ? kind === "mod"
      : mayFill(build, kind) && (fillsOwnArcanes(build) || !isOwnArcane(kind)),
  );
}

const isFactionMod = ({ effects }: Mod) =>
  effects.length > 0 && effects.every(({ stat }) => stat === "factionDamage");

/** A player who fights several factions does not swap mods between them. */
function takesFactionMods({ scenario: { goal, enemies }, constraints }: WeaponBuild): boolean {
  const factions = new Set(enemies.map(({ faction }) => faction.factionMod));
  return !constraints.noFactionMods && (goal !== "kill" || factions.size === 1);
}

/** Leaves out the mods that could never be used, since a question is copied to each worker. */
export function questionOf(
  { mods }: Pick<Catalogue, "mods">,
  whole: WeaponBuild,
  inventory: Inventory,
): Question {
  const build = withPinsOnly(whole);
  const { weapon, constraints } = build;
  const host = { ...weapon, tags: [...weapon.tags, ...weapon.tagsWithoutGenesis] };
  const kinds = searchedKinds(build);
  const takesFactions = takesFactionMods(build);
  const usable = mods.filter(
    (mod) =>
      kinds.some((kind) => slotTakes(kind, mod)) &&
      (isArcane(mod.slot) || isOfClass(host, mod)) &&
      (mod.effects.length > 0 || mod.slot === "stance") &&
      !constraints.excluded.includes(mod.key) &&
      (takesFactions || !isFactionMod(mod)),
  );
  return { build, owned: ownedOf(constraints.everyMod ? EVERYTHING : inventory, usable) };
}

export type FillProblem = "conflict" | "unknownDamage";

export function whyNotFillable(build: WeaponBuild): FillProblem | undefined {
  if (!isDamageKnown(build)) return "unknownDamage";
  return isLegal(hostOf(build), build.slots) ? undefined : "conflict";
}
